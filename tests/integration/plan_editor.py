"""The plan's editor, as the server sees it."""

import json
from io import BytesIO
from pathlib import Path

from PIL import Image

FIXTURE = Path(__file__).parents[1] / "fixtures" / "plan" / "v1"
IMAGES = "/api/roomprint/plan/image"


def plan_folder(hass):
    return Path(hass.config.path(".storage", "roomprint", "plan"))


def drawn_plan():
    """Return the plan of the test home, without its picture."""
    plan = json.loads((FIXTURE / "plan.json").read_text())["plan"]
    plan["floors"]["ground"]["image"] = None
    return plan


def picture(kind="PNG", size=(80, 40), colour="white", **options):
    file = BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **options)
    return file.getvalue()


def with_image(plan, image_id, width_m=8):
    image = {"id": image_id, "x": 4, "y": 2, "width_m": width_m, "height_m": width_m / 2}
    ground = {**plan["floors"]["ground"], "image": {**image, "rotation_deg": 0}}
    return {**plan, "floors": {**plan["floors"], "ground": ground}}


class Editor:
    """One browser tab."""

    def __init__(self, socket, http):
        self.socket, self.http = socket, http

    async def ask(self, command, **fields):
        await self.socket.send_json_auto_id({"type": f"roomprint/plan/{command}", **fields})
        return await self.socket.receive_json()

    async def read(self):
        subscribed = await self.ask("subscribe")
        state = (await self.socket.receive_json())["event"]
        await self.socket.send_json_auto_id(
            {"type": "unsubscribe_events", "subscription": subscribed["id"]}
        )
        assert (await self.socket.receive_json())["success"]
        return state

    async def plan(self):
        return (await self.read())["plan"]

    async def try_save(self, plan):
        return await self.ask("save", plan=plan, revision=(await self.read())["revision"])

    async def save(self, plan):
        answer = await self.try_save(plan)
        assert answer["success"], answer
        return answer["result"]["plan"]

    async def upload(self, data):
        response = await self.http.post(IMAGES, data=BytesIO(data))
        return response.status, await response.json()

    async def add_image(self, data):
        status, answer = await self.upload(data)
        assert status == 200, answer
        return answer["id"]
