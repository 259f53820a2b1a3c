"""Numbers as a class reads them."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction

from django.utils.formats import get_format, number_format
from django.utils.translation import gettext as _

from races.core.options import spell_squares


def rounded(value: float | Fraction, places: int = 2) -> Decimal:
    """Halves round up, as pupils are taught: 21.125 is 21.13."""
    scaled = int(abs(Fraction(value)) * 10**places + Fraction(1, 2))
    return Decimal(-scaled if value < 0 else scaled).scaleb(-places)


def decimal_mark() -> str:
    return str(get_format("DECIMAL_SEPARATOR"))


def decimal(value: float | Fraction, places: int = 2) -> str:
    return number_format(rounded(value, places), places)


def brief(value: float | Fraction, places: int = 2) -> str:
    """With no more places than it needs: 21, 21.5, 21.25."""
    needed = next((n for n in range(places) if (Fraction(value) * 10**n).denominator == 1), places)
    return decimal(value, needed)


def grouped(number: int) -> str:
    """With its thousands set apart: 10,000."""
    return number_format(number, force_grouping=True)


def listed(numbers: Iterable[int]) -> str:
    """Totals or squares, with each unbroken stretch written as a range."""
    return spell_squares(numbers).replace("-", "–").replace(",", ", ")


def percent(chance: float | Fraction, places: int = 0) -> str:
    """0% and 100% are kept for the impossible and the certain."""
    step = Fraction(1, 10**places)
    hundredths = Fraction(chance) * 100
    if 0 < hundredths < step / 2:
        return _("under %s%%") % decimal(step, places)
    if 100 - step / 2 <= hundredths < 100:
        return _("over %s%%") % decimal(100 - step, places)
    # Translators: a percentage. Put a no-break space before %% if your language has one.
    return _("%s%%") % decimal(hundredths, places)
