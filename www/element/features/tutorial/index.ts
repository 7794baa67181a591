// The rules as a few tiny boards to play: a set, in an element of its own.

import { html } from "lit/html.js";
import { encode } from "../../../api/codes.ts";
import type { Puzzle } from "../../../api/index.ts";
import { whenDownloaded } from "../../../base/download.ts";
import type { Course } from "../../../puzzles/descriptor.ts";
import { button } from "../../../ui/button.ts";
import { closeDialog } from "../../../ui/dialog.ts";
import { mounted } from "../../../ui/mounted.ts";
import { kindIn } from "../../state/board.ts";
import type { Feature } from "../../state/feature.ts";
import { type Draft, focus, type State } from "../../state/state.ts";
import { start } from "../../state/tasks.ts";
import type { EventDetails } from "../../types.ts";
import { dialogView, openDialog, shutDialog, styles } from "../../view/dialog.ts";
import { on, send } from "../../view/send.ts";
import { speakerOf } from "../../words/say.ts";
import own from "./tutorial.css?inline";

const english = {
  tutorialSkip: "Skip",
  tutorialOver: "That is all there is to it.",
  tutorialStart: "Start playing",
  tutorialPlace: "Lesson {number} of {count}",
  tutorialNext: "Next lesson",
  tutorialPrevious: "Previous lesson",
};

const say = speakerOf(english);

const EVENTS: (keyof EventDetails)[] = ["change", "solve", "step", "finish", "error"];

/** As much of the element as the lessons use. */
type Board = HTMLElement & { ready: Promise<void>; puzzle: Puzzle; strings: State["strings"] };

/** The dialog's note is the lessons' codes, until the last is won. */
function present(state: Draft, course: Course): void {
  const teach = speakerOf(course.english);
  const codes = course.lessons.map(({ key, puzzle }) =>
    encode({ ...puzzle, title: teach(state, key), note: teach(state, `${key}Note`) }),
  );
  openDialog(state, "tutorial", codes.join(" "));
}

function conclude(state: Draft): void {
  openDialog(state, "tutorial");
  focus(state, ".closer button");
}

function close(state: Draft): void {
  shutDialog(state);
  focus(state);
}

async function teach(state: State, board: Board): Promise<void> {
  const codes = state.popup?.note ?? "";
  const own = { ...english, ...state.strings };
  const [setPlace, setNext, setPrevious] = [
    own.tutorialPlace,
    own.tutorialNext,
    own.tutorialPrevious,
  ];
  board.strings = { ...own, setPlace, setNext, setPrevious };
  board.setAttribute("codes", codes);
  // The host must not take a lesson's result for its puzzle's.
  for (const name of EVENTS)
    board.addEventListener(`goldtrail-${name}`, (it) => it.stopPropagation());
  board.addEventListener("goldtrail-finish", (event) => {
    if ((event as CustomEvent).detail.won && codes.endsWith(encode(board.puzzle)))
      send(board, conclude);
  });
  await board.ready.then(
    () => board.focus(),
    () => {},
  );
}

function dialog(state: State) {
  const isOver = !state.popup?.note;
  const title = say(state, isOver ? "tutorialOver" : "tutorial");
  const label = say(state, isOver ? "tutorialStart" : "tutorialSkip");
  const closer = button(label, closeDialog, { look: isOver ? "primary" : "plain" });
  const options = { title, closer, className: "tutorial", isForm: true, onClose: on(close) };
  const board = html`<gold-trail mode="play" data-lesson no-reveal par="show" theme=${state.config.theme}
    ${mounted((element) => teach(state, element))}></gold-trail>`;
  return dialogView(state, "tutorial", options, board);
}

export default {
  english,
  styles: styles + own,
  open(state) {
    const { lessons } = kindIn(state);
    if (lessons)
      start(state, {
        name: "lessons",
        owner: "activity",
        work: () => whenDownloaded(lessons()),
        done: present,
      });
  },
  view: { dialog },
} satisfies Feature;
