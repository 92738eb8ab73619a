"""Add a tracked device, or change one."""

from functools import cached_property
from typing import Any

import probatio as vol
from homeassistant.config_entries import SOURCE_RECONFIGURE, ConfigSubentryFlow, SubentryFlowResult
from homeassistant.const import CONF_NAME
from homeassistant.helpers import selector

from ..const import CONF_IRK_UNCONFIRMED
from ..intake.candidates import Candidate, async_candidates
from ..intake.extra_form import ExtraError, ExtraForm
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
        self._refused_entity = ""

    @cached_property
    def _own_id(self) -> str | None:
        reconfiguring = self.source == SOURCE_RECONFIGURE
        return self._get_reconfigure_subentry().subentry_id if reconfiguring else None

    @cached_property
    def _extra(self) -> ExtraForm:
        return ExtraForm(self.hass, self._get_reconfigure_subentry().data if self._own_id else {})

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
                name, data = self._read(user_input, self._identity)
            except FormError as error:
                errors = error.errors
            else:
                unheard = data.get(CONF_IRK_UNCONFIRMED)
                return self.async_create_entry(
                    title=name, data=data, description="unheard_key" if unheard else None
                )
        shown = user_input or {CONF_NAME: self._name}
        fields = settings_fields() | self._extra.schema(collapsed=bool(self._identity))
        return self._form("settings", fields, shown, errors)

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Change a device's settings, or move its entities to another phone."""
        subentry = self._get_reconfigure_subentry()
        old = dict(subentry.data)
        errors = {}
        if user_input is not None:
            try:
                identity = self._typed(user_input) or {
                    key: old[key] for key in IDENTITY_KEYS if key in old
                }
                name, data = self._read(user_input, identity)
            except FormError as error:
                errors = error.errors
            else:
                entry = self._get_entry()
                return self.async_update_and_abort(entry, subentry, title=name, data=data)
        fields = settings_fields({vol.Optional(IDENTIFIER): selector.TextSelector()})
        fields |= self._extra.schema(collapsed=bool(marks(old)))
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
            description_placeholders={**self._extra.placeholders(), "entity": self._refused_entity},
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

    def _typed(self, user_input: dict[str, Any]) -> Identity | None:
        if not (text := user_input.get(IDENTIFIER, "").strip()):
            return None
        if (identity := async_parse_identity(self.hass, text)) is None:
            raise FormError(IDENTIFIER, "bad_identifier")
        self._check_free(identity, IDENTIFIER)
        return identity

    def _others(self) -> list[dict[str, Any]]:
        subentries = self._get_entry().subentries
        return [dict(other.data) for key, other in subentries.items() if key != self._own_id]

    def _check_free(self, identity: Identity, field: str) -> None:
        if any(marks(identity) & marks(other) for other in self._others()):
            raise FormError(field, "already_tracked")

    def _read(self, user_input: dict[str, Any], identity: Identity) -> tuple[str, dict[str, Any]]:
        name, settings = read_settings(user_input)
        try:
            extra = self._extra.parse(user_input, self._others())
        except ExtraError as error:
            self._refused_entity = error.entity
            raise FormError("base", error.key) from error
        if not (identity or extra):
            raise FormError("base", "no_way_in")
        return name, identity | settings | extra


def _option(candidate: Candidate) -> selector.SelectOptionDict:
    shown_id = candidate.id if candidate.origin in ("ibeacon", "address") else ""
    signal = "" if candidate.rssi is None else f"{candidate.rssi} dBm, {candidate.node}"
    parts = (candidate.name, _ORIGINS[candidate.origin], signal, shown_id)
    return selector.SelectOptionDict(value=candidate.id, label=" · ".join(filter(None, parts)))
