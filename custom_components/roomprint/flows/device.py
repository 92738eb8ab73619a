"""Add a tracked device, or change one."""

from typing import Any

import probatio as vol
from homeassistant.config_entries import ConfigSubentryFlow, SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.helpers import selector

from ..const import CONF_IRK_UNCONFIRMED
from ..intake.candidates import Candidate, async_candidates
from ..intake.identity import IDENTITY_KEYS, Identity, async_parse_identity, marks
from .device_settings import FormError, form_values, read_settings, settings_fields

HEARD = "heard"
IDENTIFIER = "identifier"
NO_BLUETOOTH = "none"

_ORIGINS = {
    "private_ble": "Private BLE Device",
    "companion": "Companion app",
    "ibeacon": "iBeacon",
    "address": "",
}


class DeviceFlow(ConfigSubentryFlow):
    """First what the device is known by, then its settings."""

    def __init__(self) -> None:
        self._candidates: dict[str, Candidate] = {}
        self._identity: Identity = {}
        self._name = ""

    async def async_step_user(self, user_input: dict[str, Any] | None = None) -> SubentryFlowResult:
        """Pick a device from a list, or type its key."""
        errors = {}
        if user_input is not None:
            try:
                self._choose(user_input)
            except FormError as error:
                errors = error.errors
            else:
                return await self.async_step_settings()
        self._candidates = {each.id: each for each in async_candidates(self.hass)}
        options = [
            *(_option(each) for each in self._candidates.values()),
            selector.SelectOptionDict(value=NO_BLUETOOTH, label="No Bluetooth"),
        ]
        fields = {
            vol.Optional(HEARD): selector.SelectSelector(
                {
                    "options": options,
                    "mode": selector.SelectSelectorMode.DROPDOWN,
                    "translation_key": HEARD,
                }
            ),
            vol.Optional(IDENTIFIER): selector.TextSelector(),
        }
        return self._form("user", fields, user_input, errors)

    async def async_step_settings(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Name the device, and say whose it is."""
        errors = {}
        if user_input is not None:
            try:
                self._check_free(self._identity, "base")
                name, data = self._read(user_input, self._identity, {})
            except FormError as error:
                errors = error.errors
            else:
                unheard = data.get(CONF_IRK_UNCONFIRMED)
                return self.async_create_entry(
                    title=name, data=data, description="unheard_key" if unheard else None
                )
        shown = user_input or {CONF_NAME: self._name}
        return self._form("settings", settings_fields(), shown, errors)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Change a device's settings, or move its entities to another phone."""
        subentry = self._get_reconfigure_subentry()
        old = dict(subentry.data)
        errors = {}
        if user_input is not None:
            try:
                identity = self._typed(user_input, subentry.subentry_id) or {
                    key: old[key] for key in IDENTITY_KEYS if key in old
                }
                name, data = self._read(user_input, identity, old)
            except FormError as error:
                errors = error.errors
            else:
                entry = self._get_entry()
                return self.async_update_and_abort(entry, subentry, title=name, data=data)
        fields = settings_fields() | {vol.Optional(IDENTIFIER): selector.TextSelector()}
        shown = user_input or form_values(subentry.title, old)
        return self._form("reconfigure", fields, shown, errors)

    def _form(
        self,
        step_id: str,
        fields: dict[Any, Any],
        shown: dict[str, Any] | None,
        errors: dict[str, str],
    ) -> SubentryFlowResult:
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(vol.Schema(fields), shown),
            errors=errors,
            last_step=step_id != "user",
        )

    def _choose(self, user_input: dict[str, Any]) -> None:
        picked, typed = user_input.get(HEARD), self._typed(user_input)
        if bool(picked) == bool(typed):
            raise FormError("base", "pick_one")
        if candidate := self._candidates.get(picked or ""):
            self._identity, self._name = candidate.identity, candidate.name
        else:
            self._identity = typed or {}

    def _typed(self, user_input: dict[str, Any], own_id: str | None = None) -> Identity | None:
        if not (text := user_input.get(IDENTIFIER, "").strip()):
            return None
        if (identity := async_parse_identity(self.hass, text)) is None:
            raise FormError(IDENTIFIER, "bad_identifier")
        self._check_free(identity, IDENTIFIER, own_id)
        return identity

    def _check_free(self, identity: Identity, field: str, own_id: str | None = None) -> None:
        for key, other in self._get_entry().subentries.items():
            if key != own_id and marks(identity) & marks(dict(other.data)):
                raise FormError(field, "already_tracked")

    def _read(
        self, user_input: dict[str, Any], identity: Identity, old: dict[str, Any]
    ) -> tuple[str, dict[str, Any]]:
        name, settings = read_settings(user_input)
        return name, identity | settings


def _option(candidate: Candidate) -> selector.SelectOptionDict:
    shown_id = candidate.id if candidate.origin in ("ibeacon", "address") else ""
    signal = "" if candidate.rssi is None else f"{candidate.rssi} dBm, {candidate.node}"
    parts = (candidate.name, _ORIGINS[candidate.origin], signal, shown_id)
    return selector.SelectOptionDict(value=candidate.id, label=" · ".join(filter(None, parts)))
