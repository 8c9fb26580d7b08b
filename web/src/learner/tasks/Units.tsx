import { t } from "i18next";
import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import type { Course, Path, Unit } from "../../../../client/schema.ts";
import { href } from "../../shared/frame/route.ts";
import { joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Button } from "../../shared/ui/Button.tsx";
import { List } from "../../shared/ui/List.tsx";
import layout from "../../shared/ui/layout.module.css";
import { InlineMarkdown } from "../../shared/ui/Markdown.tsx";
import typography from "../../shared/ui/typography.module.css";
import { findTask } from "./path.ts";
import { TaskRow } from "./TaskRow.tsx";
import styles from "./Units.module.css";

/** A long course shows this many units at first, starting a little before the current one. */
const UNITS_AT_FIRST = 12;
const UNITS_BEFORE_CURRENT = 2;

interface Props {
  course: Course;
  path: Path;
}

/** The course in teaching order, with a line for each unit, and the current one unfolded. */
export function Units({ course, path }: Props): VNode {
  const { units } = path;
  const [showsEarlier, setShowsEarlier] = useState(false);
  const [showsLater, setShowsLater] = useState(false);

  const current = units.findIndex(({ state }) => state === "current");
  const nearby = Math.max(0, Math.min(current - UNITS_BEFORE_CURRENT, units.length - UNITS_AT_FIRST));
  const start = showsEarlier ? 0 : nearby;
  const end = showsLater ? units.length : nearby + UNITS_AT_FIRST;
  const shown = units.slice(start, end);

  return (
    <div class={layout.tightStack}>
      {start > 0 && <Button onClick={() => setShowsEarlier(true)}>{t("path.earlier", { number: start })}</Button>}
      {shown.map((unit, index) => (
        <Fragment key={unit.id}>
          {unit.competency !== shown[index - 1]?.competency && <CompetencyHeading course={course} id={unit.competency} />}
          <UnitCard course={course} path={path} unit={unit} number={start + index + 1} />
        </Fragment>
      ))}
      {end < units.length && (
        <Button onClick={() => setShowsLater(true)}>{t("path.later", { number: units.length - end })}</Button>
      )}
    </div>
  );
}

function CompetencyHeading({ course: { competencies }, id }: { course: Course; id: string }): VNode | null {
  if (competencies.length === 1) return null;
  return (
    <h2 class={styles.competency}>
      <InlineMarkdown text={competencies.find((competency) => competency.id === id)?.title ?? id} />
    </h2>
  );
}

function UnitCard({ course, path, unit, number }: Props & { unit: Unit; number: number }): VNode {
  const { state, title, tasks } = unit;
  const isCurrent = state === "current";
  return (
    <details class={isCurrent ? styles.currentUnit : styles.unit} open={isCurrent}>
      <summary>
        {number}. <InlineMarkdown text={title} />{" "}
        {state !== "ahead" && <Badge tone={isCurrent || state === "done" ? "good" : "neutral"}>{t(`unitState.${state}`)}</Badge>}
      </summary>
      <List look="ruled">
        <li class={typography.muted}>
          <Levels course={course} unit={unit} />
          {tasks.length === 0 && <p>{t("path.practiceOnly")}</p>}
        </li>
        {isCurrent && <MadeUpTask path={path} />}
        {tasks.map((task) => (
          <TaskRow key={task.id} path={path} task={task} />
        ))}
      </List>
    </details>
  );
}

/** How far the unit's skills have come. Where there is only one, the unit's title has named it. */
function Levels({ course, unit: { skills } }: { course: Course; unit: Unit }): VNode {
  const indicators = course.competencies.flatMap(({ indicators }) => indicators);
  const titleOf = (skillId: string) => skills.length > 1 && indicators.find(({ id }) => id === skillId)?.title;
  return (
    <>
      {skills.map(({ id, level, target }) => (
        <p key={id}>
          <InlineMarkdown
            text={joinFacts(titleOf(id), t("path.level", { level }), target && t("skills.target", { level: target }))}
          />
        </p>
      ))}
    </>
  );
}

/** The next task, if the agent made it up, since no unit lists such a one. */
function MadeUpTask({ path }: { path: Path }): VNode | null {
  const { taskId, title = "" } = path.next;
  if (!taskId || findTask(path, taskId)) return null;
  return (
    <li>
      <a href={href("now")}>
        <InlineMarkdown text={title} />
      </a>{" "}
      <Badge tone="good">{t("taskState.current")}</Badge>
    </li>
  );
}
