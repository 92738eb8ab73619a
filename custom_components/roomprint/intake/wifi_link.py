"""Roomprint's own connection to one Wi-Fi proxy, beside Home Assistant's.

It subscribes to states only. A proxy serves its adverts to the newest client that asks, so asking
would take them from Home Assistant.
"""

import asyncio
import contextlib
import logging
import random
from collections.abc import Callable, Sequence
from datetime import timedelta

from aioesphomeapi.client import APIClient
from aioesphomeapi.core import APIConnectionError
from aioesphomeapi.model import EntityState, TextSensorInfo, TextSensorState, UserService
from aioesphomeapi.reconnect_logic import ReconnectLogic
from homeassistant.components import zeroconf
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_time_interval

from ..foreign import EsphomeRecord
from .wifi_report import FOLLOW_ACTION, REPORT_NAME, follow_arguments, parse_report

_LOGGER = logging.getLogger(__name__)

# The firmware forgets a list after 100 s.
_REPEAT_LIST = timedelta(seconds=30)
_GOODBYE_S = 2.0


class WifiLink:
    """Calls `hear` with each address and dBm reported, and `changed` when `online` changes."""

    def __init__(
        self,
        hass: HomeAssistant,
        node: EsphomeRecord,
        hear: Callable[[str, int], None],
        changed: Callable[[], None],
    ) -> None:
        self._hass, self._node = hass, node
        self._hear, self._changed = hear, changed
        self.access = node.access
        self._client = APIClient(
            node.access.host,
            node.access.port,
            node.access.password,
            client_info="Roomprint",
            zeroconf_instance=zeroconf.async_get_async_zeroconf(hass),
            noise_psk=node.access.key or None,
            provide_time=False,
        )
        self._logic = ReconnectLogic(
            client=self._client, on_connect=self._on_connect, on_disconnect=self._on_disconnect
        )
        self._action: UserService | None = None
        self._report_key = 0
        self._addresses: Sequence[str] = ()
        self._tag = 0
        self._fault: str | None = None
        # Since the last connection was made: good and bad reports may take turns.
        self._logged: set[str | None] = set()

    @property
    def online(self) -> bool:
        """Tell whether the proxy is connected and understood."""
        return self._action is not None and self._fault is None

    @callback
    def async_start(self) -> None:
        """Connect in the background, and again whenever the connection is lost."""
        self._cancel_repeat = async_track_time_interval(self._hass, self._send_list, _REPEAT_LIST)
        self._starting = self._hass.async_create_task(self._logic.start())

    async def async_stop(self) -> None:
        """Make the proxy stop listening, and disconnect."""
        self._cancel_repeat()
        await self._starting
        await self._logic.stop()
        self._addresses, self._tag = (), 0
        await self._send_list()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_GOODBYE_S):
                await self._client.disconnect()
        await self._client.disconnect(force=True)

    @callback
    def async_follow(self, addresses: Sequence[str]) -> None:
        """Replace the list. Reports on any earlier list, still on their way, will be ignored."""
        self._addresses, self._tag = addresses, random.randrange(1, 2**31)
        self._hass.async_create_task(self._send_list())

    async def _send_list(self, _: object = None) -> None:
        if self._action:
            # If the connection has just been lost, the next one starts with the list.
            with contextlib.suppress(APIConnectionError):
                arguments = follow_arguments(self._tag, self._addresses)
                await self._client.execute_service(self._action, dict(arguments))

    async def _on_connect(self) -> None:
        try:
            info, entities, actions = await self._client.device_info_and_list_entities()
            if info.mac_address.upper() != self._node.mac:
                self._set_fault("another node has taken its address")
                await self._client.disconnect()
                return
            reports = (each for each in entities if isinstance(each, TextSensorInfo))
            report = next((each for each in reports if each.name == REPORT_NAME), None)
            action = next((each for each in actions if _is_follow_action(each)), None)
            if not (report and action):
                self._set_fault("its firmware lacks the report or the action of wifi_proxy.yaml")
                return
            self._report_key, self._action = report.key, action
            self._set_fault(None)
            self._logged.clear()
            # A new tag, because the node first repeats its last report, however old.
            self.async_follow(self._addresses)
            self._client.subscribe_states(self._on_state)
        except APIConnectionError:
            await self._client.disconnect(force=True)
        else:
            self._changed()

    async def _on_disconnect(self, _expected: bool) -> None:
        self._action = None
        self._changed()

    def _on_state(self, state: EntityState) -> None:
        if state.key != self._report_key or not isinstance(state, TextSensorState):
            return
        if state.missing_state or not state.state:
            return
        try:
            heard = parse_report(state.state, self._tag, len(self._addresses))
        except ValueError:
            self._set_fault("its reports can't be read. Flash it with this release's firmware")
            return
        self._set_fault(None)
        for index, dbm in heard.items():
            self._hear(self._addresses[index], dbm)

    def _set_fault(self, fault: str | None) -> None:
        if fault == self._fault:
            return
        if fault not in self._logged:
            self._logged.add(fault)
            if fault:
                _LOGGER.warning("The Wi-Fi proxy %s is left out: %s", self._node.name, fault)
            else:
                _LOGGER.info("The Wi-Fi proxy %s works again", self._node.name)
        self._fault = fault
        self._changed()


def _is_follow_action(action: UserService) -> bool:
    names = {argument.name for argument in action.args}
    return action.name == FOLLOW_ACTION and names == follow_arguments(0, ()).keys()
