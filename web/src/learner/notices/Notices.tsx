import type { VNode } from "preact";
import type { Learner, Message, OwnCourse } from "../../../../client/schema.ts";
import { StatusNotice } from "./StatusNotice.tsx";

interface Props {
  me: Learner;
  course: OwnCourse;
  messages: Message[] | undefined;
  /** Some of the messages have not been read. */
  unread: boolean;
}

/** What the learner should know whichever screen they are on. */
export function Notices({ me }: Props): VNode {
  return <StatusNotice me={me} />;
}
