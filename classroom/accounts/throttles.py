"""Who pays for a wrong join code or password. docs/privacy.md has the arithmetic.

A try is taken from the device's small allowance and from large shared ones together, so a device
that has run out costs the school nothing more. Clearing cookies makes a new device, so the shared
allowances can be emptied; a device that has got in before then draws on a reserve. The reserve
belongs to the lesson or teacher that let it in, so collecting cookies earns no more guesses.
"""

from datetime import timedelta

from django.http import HttpRequest

from classroom.accounts.devices import Device
from races import throttle
from races.throttle import Allowance, Limit, UsedUp

_SHORT, _HOUR = timedelta(minutes=5), timedelta(hours=1)

CODES_A_DEVICE = Limit("codes-device", 10, _SHORT)
CODES_AN_ADDRESS = Limit("codes-address", 2000, _HOUR)
CODES_IN_RESERVE = Limit("codes-reserve", 300, _HOUR)

PASSWORDS_A_DEVICE = Limit("passwords-device", 10, _SHORT)
PASSWORDS_A_NAME_HERE = Limit("passwords-name-address", 300, _HOUR)
PASSWORDS_A_NAME = Limit("passwords-name", 1000, _HOUR)
PASSWORDS_AN_ADDRESS = Limit("passwords-address", 2000, _HOUR)
PASSWORDS_IN_RESERVE = Limit("passwords-reserve", 300, _HOUR)

# Codes shown by computers that wait to be a board, and wrong ones typed by a teacher.
PAIRINGS_A_DEVICE = Limit("pairings-device", 10, _SHORT)
PAIRINGS_AN_ADDRESS = Limit("pairings-address", 2000, _HOUR)
PAIRINGS_A_TEACHER = Limit("pairings-teacher", 10, _SHORT)


def pay_for_pairing_code(request: HttpRequest, device: Device) -> None:
    """Or raise `UsedUp`."""
    address = throttle.address(request)
    throttle.spend(PAIRINGS_A_DEVICE.of(device.id), PAIRINGS_AN_ADDRESS.of(address))


def pay_for_code(request: HttpRequest, device: Device) -> None:
    """Or raise `UsedUp`."""
    _pay(
        own=CODES_A_DEVICE.of(device.id),
        shared=[CODES_AN_ADDRESS.of(throttle.address(request))],
        reserve=CODES_IN_RESERVE.of(device.lesson) if device.lesson else None,
    )


def pay_for_password(request: HttpRequest, device: Device, username: str) -> list[Allowance]:
    """Raises `UsedUp`, or returns what to refund if the password is right."""
    address = throttle.address(request)
    return _pay(
        own=PASSWORDS_A_DEVICE.of(device.id, username),
        shared=[
            PASSWORDS_A_NAME_HERE.of(username, address),
            PASSWORDS_A_NAME.of(username),
            PASSWORDS_AN_ADDRESS.of(address),
        ],
        reserve=PASSWORDS_IN_RESERVE.of(username) if device.knows(username) else None,
    )


def _pay(own: Allowance, shared: list[Allowance], reserve: Allowance | None) -> list[Allowance]:
    try:
        throttle.spend(own, *shared)
    except UsedUp:
        if reserve is None:
            raise
        throttle.spend(own, reserve)
        return [own, reserve]
    return [own, *shared]
