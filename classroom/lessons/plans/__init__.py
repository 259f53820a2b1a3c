"""The unit, in teaching order. A stored lesson names its plan and its step by their slugs."""

from classroom.lessons.plans.design import DesignPlan
from classroom.lessons.plans.does_it_matter import DoesItMatterPlan
from classroom.lessons.plans.how_long import HowLongPlan
from classroom.lessons.plans.plan import Plan
from classroom.lessons.plans.two_dice import TwoDicePlan

PLANS: dict[str, type[Plan]] = {
    plan.slug: plan
    for plan in (
        TwoDicePlan,
        HowLongPlan,
        DoesItMatterPlan,
        DesignPlan,
    )
}
