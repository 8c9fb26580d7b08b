import { t } from "i18next";
import type { VNode } from "preact";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import { usePath, useResults } from "../queries.ts";
import type { ScreenProps } from "../screens.ts";
import { NextUp } from "./NextUp.tsx";
import { Results } from "./Results.tsx";
import { Units } from "./Units.tsx";

export default function TasksScreen({ me, course }: ScreenProps): VNode {
  const pathQuery = usePath();
  const resultsQuery = useResults();
  return (
    <Loaded from={pathQuery}>
      {(path) => (
        <>
          <h1>{t("learnerTab.tasks")}</h1>
          <NextUp path={path} />
          <Units course={course} path={path} />
          <Loaded from={resultsQuery}>{(results) => <Results results={results} path={path} take={me.take} />}</Loaded>
        </>
      )}
    </Loaded>
  );
}
