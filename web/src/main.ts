import "./polyfills";
import "@fontsource/barlow/400.css";
import "@fontsource/barlow/600.css";
import "@fontsource/barlow-condensed/500.css";
import "@fontsource/barlow-condensed/600.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { dropStrayTaps } from "./lib/taps";
import "./theme.css";

dropStrayTaps();
if (document.getElementById("too-old")?.hidden) mount(App, { target: document.body });
