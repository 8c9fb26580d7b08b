import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Learner, Link } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Form } from "../../shared/forms/Form.tsx";
import { Tick } from "../../shared/forms/Tick.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { NewLink } from "../parts/NewLink.tsx";
import { useConfirm } from "../parts/useConfirm.tsx";
import { useAccess } from "../queries.ts";

/** Makes a sign-in link for a learner who has lost theirs, or whose link someone else has seen. */
export function LinkForm({ learner: { learnerId, profile } }: { learner: Learner }): VNode {
  const api = useApi();
  const confirm = useConfirm();
  const submission = useSubmission();
  const address = useAccess().data?.mail ? profile.email : undefined;
  const [mail, setMail] = useState(address !== undefined);
  const [revoke, setRevoke] = useState(false);
  const [link, setLink] = useState<Link>();

  const make = async () => {
    const question = {
      title: t("link.askRevoke", { name: profile.name }),
      effects: [t("link.revokeEffect")],
      action: t("link.make"),
    };
    if (revoke && !(await confirm(question))) return;
    setLink(await api.call("post", "/learners/{learner}/links", { learner: learnerId }, { mail, revoke }));
  };
  return (
    <>
      <Form submission={submission} onSubmit={make} action={t("link.make")}>
        {address && (
          <Tick checked={mail} onChange={setMail}>
            {t("link.mailTo", { address })}
          </Tick>
        )}
        <Tick checked={revoke} onChange={setRevoke}>
          {t("link.revoke")}
        </Tick>
      </Form>
      {link && <NewLink link={link} name={profile.name} />}
    </>
  );
}
