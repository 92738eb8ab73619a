"""The dialogs that fix a repair on the spot."""

from typing import Any

import probatio as vol
from homeassistant.components.repairs import RepairsFlow, RepairsFlowResult
from homeassistant.core import HomeAssistant
from homeassistant.helpers import area_registry as ar
from homeassistant.helpers import device_registry as dr
from homeassistant.helpers import floor_registry as fr
from homeassistant.helpers.selector import (
    AreaSelector,
    SelectOptionDict,
    SelectSelector,
    SelectSelectorConfig,
)

from .health import orphaned_surveys
from .plan.schema import name_from_id
from .runtime import Runtime, async_loaded_runtime
from .runtime.node_changes import async_accept_move, async_forget_node, async_replace_node

_AREA = "area_id"
_NODE = "node"


class _Flow(RepairsFlow):
    """A repair of one node or area, which may have gone since the repair was raised."""

    def __init__(self, subject: str, name: str) -> None:
        self.subject = subject
        self.placeholders = {"name": name}

    @property
    def runtime(self) -> Runtime | None:
        """Return the runtime of the moment: a dialog can stay open over a reload."""
        return async_loaded_runtime(self.hass)

    async def async_step_init(self, user_input: dict[str, Any] | None = None) -> RepairsFlowResult:
        """Open the dialog."""
        return await self.async_step_confirm()

    async def async_step_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Ask, and then act."""
        if (runtime := self.runtime) is None:
            return self.async_abort(reason="not_loaded")
        return await self.async_fix(runtime, user_input)

    async def async_fix(self, runtime: Runtime, answer: dict[str, Any] | None) -> RepairsFlowResult:
        """Show the form if there is no answer yet, and otherwise carry it out."""
        raise NotImplementedError

    def form(
        self, step_id: str, fields: dict[Any, Any], errors: dict[str, str] | None = None
    ) -> RepairsFlowResult:
        """Show a form whose title names the subject."""
        return self.async_show_form(
            step_id=step_id,
            data_schema=vol.Schema(fields),
            errors=errors,
            description_placeholders=self.placeholders,
        )

    def menu(self, *step_ids: str) -> RepairsFlowResult:
        """Show a menu whose title names the subject."""
        return self.async_show_menu(
            step_id="confirm", menu_options=step_ids, description_placeholders=self.placeholders
        )


class OfflineFlow(_Flow):
    """Replace or forget a node that won't be back."""

    async def async_fix(self, runtime: Runtime, answer: dict[str, Any] | None) -> RepairsFlowResult:
        """Offer both, for a Bluetooth node."""
        node = runtime.nodes.all.get(self.subject)
        if node and not node.scanner:
            return self.async_abort(reason="wifi_proxy")
        return self.menu("replace", "forget")

    async def async_step_replace(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Ask which node has taken its place, and hand that one its surveys."""
        if (runtime := self.runtime) is None:
            return self.async_abort(reason="not_loaded")
        if user_input:
            await async_replace_node(runtime, self.subject, user_input[_NODE])
            return await self.async_step_forget()
        others = [
            SelectOptionDict(value=node.id, label=node.name)
            for node in runtime.nodes.all.values()
            if node.scanner and node.online and node.id != self.subject
        ]
        if not others:
            return self.async_abort(reason="no_other_node")
        choice = SelectSelector(SelectSelectorConfig(options=others, sort=True))
        return self.form("replace", {vol.Required(_NODE): choice})

    async def async_step_forget(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Stop expecting it. Its surveys are kept."""
        if (runtime := self.runtime) is None:
            return self.async_abort(reason="not_loaded")
        async_forget_node(self.hass, runtime, self.subject)
        return self.async_create_entry(data={})


class NoAreaFlow(_Flow):
    """Put a node's device in an area."""

    async def async_fix(self, runtime: Runtime, answer: dict[str, Any] | None) -> RepairsFlowResult:
        """Ask for the area."""
        node = runtime.nodes.all.get(self.subject)
        if node is None or node.device_id is None:
            return self.async_abort(reason="no_device")
        if answer and answer[_AREA] in runtime.home.area_floors:
            dr.async_get(self.hass).async_update_device(node.device_id, area_id=answer[_AREA])
            return self.async_create_entry(data={})
        errors = {_AREA: "unknown_area"} if answer else None
        return self.form("confirm", {vol.Required(_AREA): AreaSelector()}, errors)


class MovedFlow(_Flow):
    """Take a node's new place as its right one."""

    async def async_fix(self, runtime: Runtime, answer: dict[str, Any] | None) -> RepairsFlowResult:
        """Ask whether it is to stay there."""
        if answer is None:
            return self.form("confirm", {})
        await async_accept_move(runtime, self.subject)
        return self.async_create_entry(data={})


class AreaDeletedFlow(_Flow):
    """Bring back a deleted area that was taught, or delete its surveys."""

    async def async_fix(self, runtime: Runtime, answer: dict[str, Any] | None) -> RepairsFlowResult:
        """Offer both."""
        return self.menu("restore", "delete")

    async def async_step_restore(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Create an area with the same id, on the floor where it was taught."""
        if (runtime := self.runtime) is None:
            return self.async_abort(reason="not_loaded")
        areas, name = ar.async_get(self.hass), name_from_id(self.subject)
        if areas.async_get_area(self.subject) is None:
            if areas.async_get_area_by_name(name):
                return self.async_abort(reason="name_taken")
            surveys = orphaned_surveys(runtime).get(self.subject, [])
            taught_on = (runtime.surveys.all[each].floor_id for each in surveys)
            floors = fr.async_get(self.hass).floors
            floor_id = next((each for each in taught_on if each in floors), None)
            areas.async_create(name, floor_id=floor_id)
        return self.async_create_entry(data={})

    async def async_step_delete(
        self, user_input: dict[str, Any] | None = None
    ) -> RepairsFlowResult:
        """Delete the surveys, after saying how many."""
        if (runtime := self.runtime) is None:
            return self.async_abort(reason="not_loaded")
        surveys = orphaned_surveys(runtime).get(self.subject, [])
        if user_input is None:
            self.placeholders["count"] = str(len(surveys))
            return self.form("delete", {})
        await runtime.surveys.async_delete(surveys)
        return self.async_create_entry(data={})


_FLOWS = {
    "node_offline": OfflineFlow,
    "node_no_area": NoAreaFlow,
    "node_moved": MovedFlow,
    "area_deleted": AreaDeletedFlow,
}


async def async_create_fix_flow(
    hass: HomeAssistant, issue_id: str, data: dict[str, Any]
) -> RepairsFlow:
    """Return the dialog for a repair."""
    return _FLOWS[data["kind"]](data["subject"], data["name"])
