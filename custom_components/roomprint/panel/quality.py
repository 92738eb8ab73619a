"""Commands about the model: its heat maps, training it, and forgetting what was learned."""

import probatio as vol
from homeassistant.core import HomeAssistant

from ..runtime import Runtime
from .commands import Message, command
from .feed import Feed, subscription


@subscription("heat_map/subscribe", {vol.Required("node_id"): str, vol.Required("floor_id"): str})
def _heat_map(feed: Feed, runtime: Runtime) -> None:
    def read() -> Message | None:
        model, floor = runtime.training.model, runtime.home.floors.number(feed.msg["floor_id"])
        cells = [] if floor is None else model.heat_map(feed.msg["node_id"], floor)
        return {"cells": cells, "cell_m": model.cell_m} if cells else None

    feed.part("heat", read, runtime.training.new_model.listen)


@command("train")
async def _train(hass: HomeAssistant, runtime: Runtime, msg: Message) -> None:
    await runtime.training.async_train_now()


@command("reset_learning")
async def _reset_learning(hass: HomeAssistant, runtime: Runtime, msg: Message) -> None:
    await runtime.tracking.async_reset_learned()


COMMANDS = (_heat_map, _train, _reset_learning)
