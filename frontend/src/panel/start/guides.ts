/** How to make each kind of device known. */
import { mdiAndroid, mdiApple, mdiTagOutline } from "@mdi/js";
import { html, type TemplateResult } from "lit";
import type { Candidate } from "../api";

export interface Guide {
  icon: string;
  name: string;
  summary: string;
  steps: TemplateResult;
  /** The label of the field for typing what identifies it. */
  field: string;
  /** The candidates that it could be; all, if not given. */
  origins?: Candidate["origin"][];
}

export const GUIDES: Guide[] = [
  {
    icon: mdiAndroid,
    name: "Android phone",
    summary: "With the Home Assistant app",
    field: "Or type its iBeacon id",
    origins: ["companion", "ibeacon"],
    steps: html`<ol>
      <li>In the Home Assistant app, open <b>Settings › Companion app › Manage sensors</b>.</li>
      <li>Open <b>BLE transmitter</b>, enable the sensor and allow <b>Nearby devices</b>.</li>
      <li>Turn on <b>Enable transmitter</b>.</li>
      <li>
        Set <b>Transmitter power</b> to <b>High</b>. Leave it there: a later change makes every room
        sound different.
      </li>
      <li>Come back here and pick the phone.</li>
    </ol>`,
  },
  {
    icon: mdiApple,
    name: "iPhone or Apple Watch",
    summary: "Needs its key (IRK), once",
    field: "IRK",
    origins: ["private_ble"],
    steps: html`<p>
        Apple devices keep changing their address. Their identity resolving key (IRK) lets Roomprint
        follow them. It never leaves Home Assistant.
      </p>
      <details name="irk" open>
        <summary>With a Mac on the same Apple Account</summary>
        <ol>
          <li>
            On the iPhone or Watch, note the <b>Bluetooth</b> address in
            <b>Settings › General › About</b>.
          </li>
          <li>
            On the Mac, open <b>Keychain Access</b> and pick <b>iCloud</b> or <b>Local Items</b>.
          </li>
          <li>
            Search for <b>Bluetooth</b>. Open the item whose account is <b>Public:</b> and that
            address.
          </li>
          <li>Tick <b>Show password</b>, and copy the text into an editor.</li>
          <li>Paste the value under <b>Remote IRK</b> here. It ends in <b>==</b>.</li>
        </ol>
      </details>
      <details name="irk">
        <summary>With a spare ESP32</summary>
        <ol>
          <li>Flash ESPresense on it, open its web page and choose <b>Enroll</b>.</li>
          <li>
            In the iPhone's <b>Settings › Bluetooth</b>, pair with it. It poses as a heart-rate
            monitor; a Watch lists it under <b>Health Devices</b>.
          </li>
          <li>Paste the id that starts with <b>irk:</b> here, then forget the pairing.</li>
        </ol>
      </details>`,
  },
  {
    icon: mdiTagOutline,
    name: "Tag, band or beacon",
    summary: "For keys, a pet or a wrist",
    field: "Or type its address or iBeacon id",
    steps: html`<p>
      Hold it against a node, so that it comes first in the list. AirTags and other tags that hide
      their address can't be followed.
    </p>`,
  },
];
