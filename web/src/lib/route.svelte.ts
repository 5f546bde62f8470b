/** Where the page is, from the part of its address that is never sent to a server. */
import { OWN, site } from "../site/site";
import { inBrowser } from "./storage";

const field = (name: string) => new RegExp(`[#&]${name}=([^&]*)`).exec(location.hash)?.[1] ?? "";

class Route {
  gm = $state("");
  /** The key of a link to join or to watch. */
  key = $state("");
  /** On a site, such a link may name a relay, and the public key of a table there. */
  relay = $state("");
  table = $state("");
  encounter = $state("");
  tool = $state("");
  /** The encounter or party that a tool is opened on. */
  of = $state("");
  /** The players' sheet, which needs no key. */
  handout = $state(false);

  constructor() {
    this.read();
    addEventListener("hashchange", () => this.read());
  }

  private read() {
    this.key = field("key");
    this.table = this.key && field("table");
    this.relay = this.table && (new URLSearchParams(location.hash).get("relay") ?? "");
    this.encounter = decodeURIComponent(field("at"));
    this.tool = field("tool");
    this.of = decodeURIComponent(field("of"));
    this.handout = /^#sheet(=own)?$/.test(location.hash);
    if (field("gm")) {
      inBrowser.set("gm", field("gm"));
      // Out of the address bar, which a shared screen shows to everyone.
      history.replaceState(null, "", this.encounter ? `#at=${field("at")}` : location.pathname);
    }
    this.gm = site ? OWN : (inBrowser.get("gm") ?? "");
  }

  useGmKey(key: string) {
    inBrowser.set("gm", key);
    this.gm = key;
  }
}

export const route = new Route();
