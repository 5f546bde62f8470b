/** The guided fight: what to say, and at which question. Each lesson is given once, in order. */
import { startScenario } from "../lib/files";
import { notices } from "../lib/notices.svelte";
import { guiding, welcomed } from "../lib/settings.svelte";
import scenario from "./first-fight.yaml?raw";

export const TITLE = /^title: (.*)$/m.exec(scenario)![1].trim();

/** With these dice the pirate's first shot does damage, whatever the player does. */
const SEED = 37;

export function startGuide() {
  guiding.on = welcomed.on = true;
  startScenario(scenario, "first-fight", SEED).catch((error) => notices.fail(error));
}

type Lesson = { topic: string; title: string; text: string };

export const LESSONS: Lesson[] = [
  {
    topic: "position",
    title: "The prompt says what to do",
    text: "You run Lantern's crew of three, and a captain flies the pirate. Each exchange, ships roll to see who has the initiative, move, and then act. Tap Roll. From here on, most dice roll themselves.",
  },
  {
    topic: "move",
    title: "Move",
    text: "The yellow button is always a sound choice, and the arrows on the board move you too. If you are ever unsure, the light bulb asks a good captain.",
  },
  {
    topic: "invoke",
    title: "Aspects can change the dice",
    text: "Each aspect that you tick is +2, for a fate point, and says what it would change. Farway asks only when it could matter.",
  },
  {
    topic: "absorb",
    title: "Take the hit",
    text: "A stress box soaks up a little, and a consequence soaks up more. A ship that cannot absorb all of a hit is taken out.",
  },
  {
    topic: "consequence",
    title: "Damage breaks things",
    text: "A consequence lands on a system, and you pick which of two. Each button says what it will cost you. An engineer can jury-rig a system, and a medic can treat a person.",
  },
  {
    topic: "action",
    title: "Everyone has a job",
    text: "Give each of the crew an order. The figure is its exact chance. Support is carried out first, so it helps the shot that follows. With phones, each player gives their own.",
  },
  {
    topic: "move",
    title: "Nothing is final",
    text: "The undo arrow goes back as far as you like, and every step is saved. Tap a line of the log to see its dice, or hold a word such as concede to see what it means.",
  },
  {
    topic: "action",
    title: "You are the GM",
    text: "Same again repeats the whole crew's orders. Tap a ship's card to change any value, add an aspect or call for a roll. Finish the pirate when you are ready.",
  },
  {
    topic: "over",
    title: "That is the whole game",
    text: "On game night, press Invite and your players join by phone. The start page has more fights, and an editor to build your own.",
  },
];
