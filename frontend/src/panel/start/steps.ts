/** The steps of setting up, and which of them are done. */
import {
  mdiAccessPoint,
  mdiCellphone,
  mdiFloorPlan,
  mdiTextureBox,
  mdiViewDashboardOutline,
  mdiWalk,
} from "@mdi/js";
import { isDrawn } from "../../map/plan-source";
import { AREAS_PATH } from "../../shared/hass";
import { tabPath, type App } from "../app";
import { boxes, taughtAreas } from "../progress";
import { count, listOf } from "../text";

export interface Step {
  id: "rooms" | "nodes" | "phone" | "teach" | "plan" | "card";
  icon: string;
  title: string;
  done: boolean;
  /** Where it stands, in a few words. */
  status: string;
  /** Why and how, for when it is the next step. */
  help: string;
  button: string;
  /** The page on which it is done, unless that is here. */
  href?: string;
  /** The words on the button that passes over it. */
  skip?: string;
}

export function steps(app: App, dashboard: string | null | undefined): Step[] {
  return [rooms(app), nodes(app), phone(app), teach(app), plan(app), card(dashboard)];
}

function rooms({ home }: App): Step {
  const floors = home.floors.filter((floor) => floor.id).length;
  return {
    id: "rooms",
    icon: mdiTextureBox,
    title: "Name your rooms",
    done: home.areas.length > 0,
    status: count(home.areas.length, "room") + (floors ? ` on ${count(floors, "floor")}` : ""),
    help: "Rooms are Home Assistant's areas. Make one for each room, and put it on its floor.",
    button: "Open areas",
    href: AREAS_PATH,
  };
}

function nodes({ home }: App): Step {
  const astray = boxes(home).filter((node) => node.device_id && !node.area_id).length;
  const found = count(boxes(home).length, "node");
  const step = { id: "nodes", icon: mdiAccessPoint } as const;
  if (!home.nodes.length) {
    return {
      ...step,
      title: "Add Bluetooth proxies",
      done: false,
      status: "None found",
      help: `Nodes listen for your phone. Each ESPHome or Shelly Bluetooth proxy in Home Assistant
        becomes one by itself. Start with three, in different rooms.`,
      button: "Open integrations",
      href: "/config/integrations/dashboard",
    };
  }
  return {
    ...step,
    title: "Say where the nodes are",
    done: !astray,
    status: astray ? `${found}, ${astray} in no room` : `${found} found`,
    help: "Your Bluetooth proxies are the nodes. One that is in a room can find phones there at once.",
    button: "Choose rooms",
    skip: "Skip",
  };
}

function phone({ home }: App): Step {
  return {
    id: "phone",
    icon: mdiCellphone,
    title: "Add your phone",
    done: home.devices.length > 0,
    status: listOf(home.devices.map((device) => device.name)) || "Or a watch, or a tag",
    help: "Its room sensor works as soon as it is added, in every room that has a node.",
    button: "Add a device",
  };
}

function teach({ home, setup }: App): Step {
  const taught = taughtAreas(home, setup.surveys).size;
  return {
    id: "teach",
    icon: mdiWalk,
    title: "Teach your rooms",
    done: taught > 0 && taught === home.areas.length,
    status: `${taught} of ${count(home.areas.length, "room")} taught`,
    help: `Walk around each room for a minute, phone in hand. Rooms without a node then work too,
      for everyone in the house.`,
    button: taught ? "Go on teaching" : "Start teaching",
    href: tabPath("teach"),
    skip: taught ? "Skip the rest" : "Skip",
  };
}

function plan({ home, plan }: App): Step {
  const drawn = home.floors.filter((floor) => isDrawn(plan, floor.id)).length;
  return {
    id: "plan",
    icon: mdiFloorPlan,
    title: "Draw a plan",
    done: drawn > 0,
    status: drawn ? `${count(drawn, "floor")} drawn` : "Optional: positions inside rooms",
    help: "Trace your rooms and drop the nodes on them, to see where in a room each person is.",
    button: "Draw a plan",
    href: tabPath("plan"),
    skip: "Skip",
  };
}

function card(dashboard: string | null | undefined): Step {
  return {
    id: "card",
    icon: mdiViewDashboardOutline,
    title: "Show who is where",
    done: !!dashboard,
    status: dashboard ? "The card is on a dashboard" : "Optional: a card for the household",
    help: "Get a new dashboard with the Roomprint card, or pick the card when you edit one of yours.",
    button: "Create a dashboard",
    href: dashboard ?? undefined,
    skip: "Skip",
  };
}
