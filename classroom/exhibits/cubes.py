"""The average for younger pupils: towers of cubes, which level when it is uncovered."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from classroom.exhibits.class_data import Dots
from classroom.exhibits.exhibit import ChartTable
from races.charts.cubes import CubeTowers


class Cubes(Dots):
    slug = "cubes"
    label = gettext_lazy("Cubes")
    title = gettext_lazy("What if every race took the same?")
    has_dots = False

    @property
    def is_levelled(self) -> bool:
        return any(each.slug == "mean" and each.value for each in self.statistics)

    def chart(self) -> SafeString:
        summary = self.register.summary
        towers = CubeTowers(summary.values, _("A tower for each race"), _("Turns"), self.size)
        label = ngettext("%d tower of cubes", "%d towers of cubes", summary.count) % summary.count
        if not self.is_levelled:
            return towers.standing(label)
        average = _("Our average %s") % self.written(summary.mean)
        return towers.levelled(f"{label}. {average}", average)

    def table(self) -> ChartTable:
        headings = [_("Cubes"), _("Towers")]
        if not self.is_levelled:
            return ChartTable(headings, [(column.label, n) for column, n in self._rows if n])
        summary = self.register.summary
        level = summary.total // summary.count
        gives, gets = [0] * len(self.columns), [0] * len(self.columns)
        for turns, times in summary.frequencies.items():
            gives[self.columns.index_of(turns)] += max(turns - level, 0) * times
            gets[self.columns.index_of(turns)] += max(level - turns, 0) * times
        rows = zip((each.label for each in self.columns), self.counts, gives, gets, strict=True)
        return ChartTable([*headings, _("They give"), _("They get")], [r for r in rows if r[1]])

    def caption(self) -> str:
        if not self.is_levelled:
            return _("Each cube is one turn.\nIf we level the towers, how tall will they be?")
        summary = self.register.summary
        level, left_over = divmod(summary.total, summary.count)
        facts = {"level": level, "left": left_over, "mean": self.written(summary.mean)}
        if not summary.range:
            return _("The towers are level already. Our average is %(level)d.") % facts
        moved = _("Tall towers give cubes to short ones, until they all have %(level)d.")
        if not left_over:
            shared = _("No cubes are left over. Our average is %(level)d.")
            return f"{moved}\n{shared}" % facts
        if (summary.mean * 10**self.lesson.places).denominator > 1:
            facts["mean"] = _("about %s") % facts["mean"]
        shared = ngettext(
            "%(left)d cube is left over. Share it: each tower has %(mean)s.",
            "%(left)d cubes are left over. Share them: each tower has %(mean)s.",
            left_over,
        )
        return f"{moved}\n{shared}" % facts
