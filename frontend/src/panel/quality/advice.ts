/** What would improve tracking most, in plain words. */
import type { Home } from "../../shared/api";
import type { NodeProblem, Setup } from "../api";
import { taughtAreas } from "../progress";
import { areaName, areasByFloor, listOf, nodeName } from "../text";

export interface Advice {
  text: string;
  /** The room that it asks to teach. */
  teach?: string;
  /** The page of Settings on which a node is mended. */
  page?: string;
}

const REPAIRS_PATH = "/config/repairs";
const NODE_ADVICE: Record<NodeProblem, (names: string, many: boolean) => string> = {
  offline: (names, many) => `${names} ${many ? "are" : "is"} offline: check power and Wi-Fi.`,
  deaf: (names, many) => `${names} ${many ? "hear" : "hears"} nothing: try a restart.`,
  moved: (names, many) =>
    `${names} ${many ? "seem" : "seems"} to have moved: put ${many ? "them" : "it"} back, or confirm the move.`,
  no_area: (names, many) => `${names} ${many ? "are" : "is"} in no room: choose an area.`,
};

export function advice(home: Home, setup: Setup): Advice[] {
  return [...aboutNodes(home, setup), ...aboutUntaught(home, setup), ...aboutTaught(home, setup)];
}

function aboutNodes(home: Home, { problems }: Setup): Advice[] {
  return Object.entries(NODE_ADVICE).flatMap(([problem, words]) => {
    const ids = Object.keys(problems).filter((id) =>
      problems[id]?.includes(problem as NodeProblem),
    );
    const names = listOf(ids.map((id) => nodeName(home, id)));
    const device = home.nodes.find(({ id }) => id === ids[0])?.device_id;
    const page = device && problem !== "moved" ? `/config/devices/device/${device}` : REPAIRS_PATH;
    return ids.length ? [{ text: words(names, ids.length > 1), page }] : [];
  });
}

/** From the surveys and not the model, which takes a while to catch up with them. */
function aboutUntaught(home: Home, { surveys }: Setup): Advice[] {
  const taught = taughtAreas(home, surveys);
  const open = areasByFloor(home).filter(({ id }) => !taught.has(id));
  const verb = open.length > 1 ? "aren't" : "isn't";
  const text = `${listOf(open.map(({ name }) => name))} ${verb} taught yet.`;
  return open.length ? [{ text, teach: open[0]?.id }] : [];
}

function aboutTaught(home: Home, { quality }: Setup): Advice[] {
  return (quality?.survey_next ?? []).flatMap(([id, reason, other]) => {
    if (reason === "untaught") return [];
    const room = areaName(home, id);
    const text =
      reason === "short"
        ? `The survey of ${room} is short: teach it some more.`
        : `${room} and ${areaName(home, other)} get mixed up: teach ${room} again.`;
    return [{ text, teach: id }];
  });
}
