import { t } from "i18next";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Client, Problem } from "../../../client/client.ts";
import type { SignInChoice } from "../../../client/schema.ts";
import { Form } from "../shared/forms/Form.tsx";
import { useSubmission } from "../shared/forms/useSubmission.ts";
import { joinFacts } from "../shared/language/format.ts";
import { keepAsked, keptAsked } from "../shared/session/asked.ts";
import { pageOf, type Role } from "../shared/session/link.ts";
import { SignIn } from "../shared/session/SignIn.tsx";
import { keptSession } from "../shared/session/session.ts";
import { Button } from "../shared/ui/Button.tsx";
import { Loading } from "../shared/ui/Loaded.tsx";
import layout from "../shared/ui/layout.module.css";
import { type Code, placeOf } from "./code.ts";

interface Props {
  as: Role;
  /** The code as the link has it. */
  text: string;
  code: Code;
}

/** Trades the code of a link for a token, and goes on to the right page, course and screen. */
export function Arrival({ as: role, text, code }: Props): VNode {
  const [outcome, setOutcome] = useState<SignInChoice[] | "spent">();
  // With the same id, a request whose reply was lost can be made again.
  const [id] = useState(() => crypto.randomUUID());
  const [goesAtOnce] = useState(() => needsNoPress(code));
  const submission = useSubmission();

  const redeem = async () => {
    try {
      const { choices } = await new Client().call("post", "/v1/sign-in/redeem", {}, { code: text, id });
      if (!enterIfClear(choices, code)) setOutcome(choices);
    } catch (error) {
      if (!(error instanceof Problem) || error.status !== 401) throw error;
      history.replaceState(null, "", location.pathname + placeOf(code));
      if (isSignedInFor(code, role)) location.reload();
      else setOutcome("spent");
    }
  };
  useEffect(() => {
    if (goesAtOnce) submission.run(redeem);
  }, []);

  if (outcome === "spent") return <SignIn as={role} refusal={t("signIn.expired")} course={code.course} email={code.to} />;
  if (outcome) return <Choices choices={outcome} />;
  return (
    <main class={layout.narrowStack}>
      <h1>Stepwell</h1>
      {goesAtOnce && !submission.problem ? (
        <Loading />
      ) : (
        <Form submission={submission} onSubmit={redeem} action={t("signIn.action")}>
          <p>{t("signIn.confirm", { email: code.to })}</p>
        </Form>
      )}
    </main>
  );
}

/**
 * Some mail scanners run a page's script, and would use up its code. So a link that is someone's way in waits for a press,
 * unless this is the browser that asked for it. A message's link does not wait, since its reader can ask for another.
 */
function needsNoPress({ use, to }: Code): boolean {
  return use === "message" || use === "digest" || keptAsked()?.email === to.toLowerCase();
}

/** A link that is opened a second time still leads to its screen, in a browser that is signed in. */
function isSignedInFor(code: Code, role: Role): boolean {
  const kept = keptSession(role);
  return kept !== undefined && kept.subject === code.sub && kept.course === code.course;
}

/** Goes on if there is only one course, or if this browser was in one of them when it asked. It reports whether it has. */
function enterIfClear(choices: SignInChoice[], code: Code): boolean {
  const asked = code.use === "asked" ? keptAsked() : undefined;
  keepAsked(undefined);
  const leftOff = choices.filter(({ role, course }) => pageOf(role) === asked?.role && course === asked.course);
  const [choice, another] = leftOff.length > 0 ? leftOff : choices;
  if (!choice || another) return false;
  enter(choice, asked && leftOff.length > 0 ? asked.place : placeOf(code));
  return true;
}

function enter({ role, course, token }: SignInChoice, at = ""): void {
  const page = pageOf(role) === "learner" ? "/" : "/mentor/";
  location.replace(`${page}#${new URLSearchParams({ course, token, at })}`);
}

function Choices({ choices }: { choices: SignInChoice[] }): VNode {
  return (
    <main class={layout.narrowStack}>
      <h1>{t("signIn.choose")}</h1>
      {choices.map((choice) => (
        <Button key={JSON.stringify([choice.role, choice.subject, choice.course])} onClick={() => enter(choice)}>
          {joinFacts(choice.title, choice.name, choice.role !== "learner" && t("signIn.asStaff"))}
        </Button>
      ))}
    </main>
  );
}
