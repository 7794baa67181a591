// An errand as a host runs it: against a clock, with an answer now and then.

import { generate, Recorder, Reviewer } from "../wasm/solver.js";
import { freeQuietly, SLICE_MS, WORK_BETWEEN_CLOCK_READS } from "./driver.ts";
import type { Job } from "./jobs.ts";
import type { Answers, Errand, JobReply } from "./protocol.ts";

const REVIEW_STAGES = 3;
const ANSWER_EVERY_MS = 250;

interface Task {
  held?: { free(): void };
  advance(): { hasAnswer: boolean; isOver: boolean };
  answer(isLast: boolean): Answers[Errand["type"]];
}

function begin(errand: Errand): Task {
  // The generator cannot pause.
  if (errand.type === "generate") {
    const advance = () => ({ hasAnswer: true, isOver: true });
    return { advance, answer: () => generate(...errand.request) };
  }
  if (errand.type === "review") {
    const held = new Reviewer(errand.snapshot, errand.seed, errand.limit);
    const advance = () => {
      const stage = held.advance(WORK_BETWEEN_CLOCK_READS);
      return { hasAnswer: stage > 0, isOver: stage === REVIEW_STAGES };
    };
    return { held, advance, answer: () => held.review() };
  }
  const held = new Recorder(errand.snapshot);
  const advance = () => {
    const { ready, over } = held.advance(WORK_BETWEEN_CLOCK_READS);
    return { hasAnswer: ready, isOver: over };
  };
  return { held, advance, answer: (isLast) => held.news(isLast) };
}

export function errandJob(id: number, errand: Errand, send: (reply: JobReply) => void): Job {
  const task = begin(errand);
  let deadline = performance.now() + errand.timeLimitMs;
  let nextAnswer = 0;
  return {
    // The one request that it gets is to stop.
    handle() {
      deadline = 0;
      return false;
    },
    takeTurn() {
      const sliceEnd = performance.now() + SLICE_MS;
      let state = task.advance();
      while (!state.isOver && performance.now() < sliceEnd) state = task.advance();
      const done = state.isOver || sliceEnd > deadline;
      if (done || (state.hasAnswer && sliceEnd > nextAnswer)) {
        send({ type: "answer", id, done, answer: task.answer(done) });
        nextAnswer = performance.now() + ANSWER_EVERY_MS;
      }
      return !done;
    },
    free: () => task.held && freeQuietly(task.held),
  };
}
