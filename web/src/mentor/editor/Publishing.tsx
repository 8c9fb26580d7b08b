import { t } from "i18next";
import type { VNode } from "preact";
import type { Course, CourseReview, Finding, ItemSummary } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Form } from "../../shared/forms/Form.tsx";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { href } from "../../shared/frame/route.ts";
import { useDraft } from "../../shared/session/useDraft.ts";
import { Empty } from "../../shared/ui/Empty.tsx";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Notice } from "../../shared/ui/Notice.tsx";
import { Regrade } from "../insights/Regrade.tsx";
import { ActionButton } from "../parts/ActionButton.tsx";
import { Folded } from "../parts/Folded.tsx";
import { Page } from "../parts/Page.tsx";
import { isRefusal } from "../parts/refusals.ts";
import { useConfirm } from "../parts/useConfirm.tsx";
import { Differences } from "./Differences.tsx";
import { PreviewButton, UnsentNotice } from "./draftActions.tsx";
import { FindingList } from "./FindingList.tsx";
import { ItemBadges, Title, titleOf } from "./ItemLink.tsx";
import { useItemWrites } from "./item/writes.ts";
import { useItem, useRereadDraft, useReview } from "./queries.ts";
import { useUnsent } from "./unsent.ts";
import { reword } from "./words.ts";

/** With more changes than this, each is folded, since it takes a request to show one. */
const UNFOLDED_MAX = 5;

/** A version that was published from this browser, with the questions whose marks it bears on. */
interface Published {
  version: number;
  regrades: { id: string; title: string; credit?: boolean | null }[];
}

/** Shows what the draft would change, publishes it, and then offers the regrades that follow. */
export function Publishing({ course }: { course: Course }): VNode {
  const [published, setPublished] = useDraft<Published | undefined>("published", undefined);
  const query = useReview();
  const hasChanges = Boolean(query.data?.changes.length);
  return (
    <Page title={t("publishing.title")}>
      <UnsentNotice />
      {published && published.version >= course.version && !hasChanges ? (
        <AfterPublishing {...published} />
      ) : (
        <Loaded from={query}>{(review) => <Review review={review} onPublished={setPublished} />}</Loaded>
      )}
    </Page>
  );
}

function Review({ review, onPublished }: { review: CourseReview; onPublished(published: Published): void }): VNode {
  const { errors, warnings, changes, regrades } = review;
  const submission = useSubmission();
  const publish = usePublish(review, onPublished);
  const drawItem = ({ kind, id }: Finding) => {
    const change = changes.find((each) => each.kind === kind && each.id === id);
    const title = titleOf(change ?? { kind, id, title: id, state: "published" });
    return id ? <a href={href("editor", kind, id)}>{title}</a> : <span>{t(`itemKind.${kind}`)}:</span>;
  };
  if (changes.length === 0) return <Empty>{t("editor.noChanges")}</Empty>;
  return (
    <>
      <FindingList title={t("editor.errors")} tone="bad" findings={errors} drawItem={drawItem} />
      <List look="spaced">
        {changes.map((change) => (
          <Change key={`${change.kind}/${change.id}`} change={change} isFolded={changes.length > UNFOLDED_MAX} />
        ))}
      </List>
      <FindingList title={t("editor.warnings")} tone="warn" findings={warnings} drawItem={drawItem} />
      {errors.length === 0 && (
        <Form submission={submission} onSubmit={publish} action={t("publishing.publish")} aside={<PreviewButton />}>
          <p>
            {t("publishing.reaches")} {regrades.length > 0 && t("publishing.regradesFollow")}
          </p>
        </Form>
      )}
      <DiscardButton review={review} />
    </>
  );
}

function usePublish({ revision, changes }: CourseReview, onPublished: (published: Published) => void): () => Promise<void> {
  const api = useApi();
  const unsent = useUnsent();
  const confirm = useConfirm();
  const reread = useRereadDraft();
  const send = async (dropGoals: boolean): Promise<void> => {
    try {
      const { version, regrades } = await api.call("post", "/draft/publish", { revision, dropGoals }).catch(reword);
      const titleOfQuestion = (id: string) => {
        const change = changes.find((each) => each.kind === "questions" && each.id === id);
        return change ? titleOf(change) : id;
      };
      onPublished({
        version,
        regrades: regrades.map(({ questionId: id, credit }) => ({ id, title: titleOfQuestion(id), credit })),
      });
    } catch (error) {
      if (!isRefusal(error, "goal_dropped", "course_replaced")) throw error;
      const question = { title: t("publishing.dropGoals"), effects: [error.message], action: t("publishing.publish") };
      if (await confirm(question)) await send(true);
    }
  };
  return async () => {
    await unsent.flush();
    await send(false).finally(reread);
  };
}

function Change({ change, isFolded }: { change: ItemSummary; isFolded: boolean }): VNode {
  const hasDetail = change.state !== "removed" && change.kind !== "order";
  return (
    <li class={layout.tightCardStack}>
      {change.kind === "order" ? (
        <strong>{titleOf(change)}</strong>
      ) : (
        <a href={href("editor", change.kind, change.id)}>
          <Title item={change} />
        </a>
      )}
      <ItemBadges item={change} withSort={change.kind !== "order"} />
      {change.kind === "order" && <UndoOrder change={change} />}
      {hasDetail && !isFolded && <Detail change={change} />}
      {hasDetail && isFolded && (
        <Folded title={t("editor.whatDiffers")}>
          <Detail change={change} />
        </Folded>
      )}
    </li>
  );
}

function Detail({ change }: { change: ItemSummary }): VNode {
  return (
    <Loaded from={useItem(change)}>
      {(item) => <Differences before={item.published} after={item.machineDrafted ? item.accepted : item.content} />}
    </Loaded>
  );
}

/** An order has no page of its own, so it is taken back here. */
function UndoOrder({ change }: { change: ItemSummary }): VNode {
  const { read, revert } = useItemWrites();
  return <ActionButton onClick={async () => revert(await read(change))}>{t("editor.undo")}</ActionButton>;
}

function DiscardButton({ review: { revision, changes } }: { review: CourseReview }): VNode {
  const api = useApi();
  const confirm = useConfirm();
  const reread = useRereadDraft();
  const discard = async () => {
    const effects = [t("editor.changes", { number: changes.length }), t("publishing.discardsAll"), t("console.noUndo")];
    const isSure = await confirm({ title: t("publishing.discard"), effects, action: t("publishing.discard") });
    if (isSure) await api.call("delete", "/draft", { revision }).catch(reword).finally(reread);
  };
  return <ActionButton onClick={discard}>{t("publishing.discard")}</ActionButton>;
}

function AfterPublishing({ version, regrades }: Published): VNode {
  // A question that is withdrawn is like an open one, in that it has no key to mark by.
  const drawRegrade = ({ id, title, credit }: Published["regrades"][number]) => (
    <Regrade question={{ id, prompt: title, type: credit ? "open" : "text" }} version={version} onMarksChanged={() => {}} />
  );
  return (
    <>
      <Notice announce="status">
        {t("editor.live", { version })}. {regrades.length > 0 && t("publishing.marksStay")}
      </Notice>
      {regrades.map((regrade) =>
        regrades.length === 1 ? (
          <div key={regrade.id} class={layout.stack}>
            <h2>{regrade.title}</h2>
            {drawRegrade(regrade)}
          </div>
        ) : (
          <Folded key={regrade.id} title={regrade.title}>
            {drawRegrade(regrade)}
          </Folded>
        ),
      )}
    </>
  );
}
