"""Identities in adverts and in typed text."""

import base64

from bluetooth_data_tools import get_cipher_for_irk, resolve_private_address
from hypothesis import given, settings
from hypothesis import strategies as st

from custom_components.roomprint.engine.advert import (
    APPLE_ID,
    format_ibeacon,
    ibeacon_key,
    parse_address,
    parse_ibeacon,
    parse_irk,
)
from custom_components.roomprint.intake.private_address import Resolver

from ..home import private_address

seeded = settings(derandomize=True, deadline=None, database=None)


def exactly(size):
    return st.binary(min_size=size, max_size=size)


@seeded
@given(st.binary(max_size=31) | st.binary(max_size=31).map(lambda rest: b"\x02" + rest))
def test_any_payload_is_an_ibeacon_or_not(payload):
    key = ibeacon_key({APPLE_ID: payload})
    assert (key is not None) == (payload.startswith(b"\x02") and len(payload) >= 22)
    assert ibeacon_key({APPLE_ID + 1: payload}) is None
    if key:
        assert parse_ibeacon(format_ibeacon(key)) == key == payload[2:22]


@seeded
@given(st.text() | st.text("0123456789abcdefABCDEFx:-_=+/ ٣", min_size=10, max_size=50))
def test_any_text_is_a_whole_identity_or_none(text):
    for parse, size in ((parse_address, 17), (parse_ibeacon, 20), (parse_irk, 16)):
        found = parse(text)
        assert found is None or len(found) == size


@seeded
@given(exactly(16))
def test_a_key_is_read_in_every_spelling_and_as_nothing_else(key):
    reverse = base64.b64encode(key[::-1]).decode()
    listed = ", ".join(f"0x{byte:02X}" for byte in key)
    for text in (key.hex(), f"irk:{key.hex(':')}", listed, reverse, f" {reverse.rstrip('=')}\n"):
        assert (parse_irk(text), parse_address(text), parse_ibeacon(text)) == (key, None, None)


@seeded
@given(
    st.lists(exactly(16), min_size=1, max_size=3, unique=True), st.lists(exactly(6), max_size=20)
)
def test_the_resolver_agrees_with_the_reference(keys, others):
    addresses = [private_address(keys[-1], 7), *(each.hex(":").upper() for each in others)]
    expected = {
        (address, key)
        for key in keys
        for address in addresses
        if resolve_private_address(get_cipher_for_irk(key), address)
    }
    resolver = Resolver((key, key) for key in keys)
    assert set(resolver.owners(addresses)) == expected != set()
    assert {(each, owner) for each in addresses if (owner := resolver.owner(each))} == expected
    assert not list(resolver.owners([]))
