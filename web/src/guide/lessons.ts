/** The guided fight: what to say, and at which question. Each lesson is given once, in order. */
import { startScenario } from "../lib/api";
import { notices } from "../lib/notices.svelte";
import { guiding, welcomed } from "../lib/settings.svelte";
import scenario from "./first-fight.yaml?raw";

export const TITLE = /^title: (.*)$/m.exec(scenario)![1].trim();

export function startGuide() {
  guiding.on = welcomed.on = true;
  startScenario(new Blob([scenario]), "first-fight").catch((error) => notices.fail(error));
}

export type Lesson = { topic: string; title: string; text: string };

export const LESSONS: Lesson[] = [
  {
    topic: "position",
    title: "The prompt says what to do",
    text: "You fly Lantern, and a captain flies the pirate. Each exchange starts with a roll to see who moves first. The odds are shown before every roll. Tap Roll.",
  },
  {
    topic: "move",
    title: "Move",
    text: "Lantern's laser reaches two bands. The yellow button is always a sound choice, and the arrows on the board move you too.",
  },
  {
    topic: "action",
    title: "Act",
    text: "Fire the Laser if the pirate is in reach, or set up an advantage for later. Each percentage is your exact chance. If you are ever unsure, the light bulb asks a good captain.",
  },
  {
    topic: "invoke",
    title: "Aspects can change the dice",
    text: "You may spend a fate point on an aspect, for +2 or a reroll. Each button says what you would get. Farway asks only when it could matter.",
  },
  {
    topic: "attack",
    title: "Now they shoot",
    text: "Roll to defend. Until the dice fall, a ship can also concede. Hover over a word such as concede, or press and hold it, to see what it means.",
  },
  {
    topic: "absorb",
    title: "Take the hit",
    text: "Mark a stress box, or take a lasting consequence. A ship that can do neither is taken out.",
  },
  {
    topic: "position",
    title: "Nothing is final",
    text: "The undo arrow at the top goes back as far as you like. Every step is saved, so you can close this page at any time.",
  },
  {
    topic: "move",
    title: "Every number has its reasons",
    text: "Tap an underlined number in the log to see its parts, and the rule behind it.",
  },
  {
    topic: "action",
    title: "You are the GM",
    text: "Tap a ship's card to change any value, add an aspect or call for a roll. Finish the pirate when you are ready.",
  },
  {
    topic: "over",
    title: "That is the whole game",
    text: "On game night, press Invite and your players join by phone. The start page has more fights, and an editor to build your own.",
  },
];
