import { t } from "i18next";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Link, StaffMember } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { joinFacts } from "../../shared/language/format.ts";
import { Badge } from "../../shared/ui/Badge.tsx";
import { Button } from "../../shared/ui/Button.tsx";
import { List } from "../../shared/ui/List.tsx";
import { Loaded } from "../../shared/ui/Loaded.tsx";
import layout from "../../shared/ui/layout.module.css";
import { Section } from "../../shared/ui/Section.tsx";
import typography from "../../shared/ui/typography.module.css";
import { ActionButton } from "../parts/ActionButton.tsx";
import { NewLink } from "../parts/NewLink.tsx";
import { Page } from "../parts/Page.tsx";
import { useConfirm } from "../parts/useConfirm.tsx";
import { useStaff } from "../queries.ts";
import { StaffForm } from "./StaffForm.tsx";

export default function StaffScreen(): VNode {
  const staff = useStaff();
  return (
    <Page title={t("mentorTab.staff")} about={t("about.staff")}>
      <Loaded from={staff}>
        {(members) => (
          <List look="spaced">
            {members.map((member) => (
              <Member key={member.id} member={member} />
            ))}
          </List>
        )}
      </Loaded>
      <Section title={t("staff.inviteTitle")}>
        <StaffForm />
      </Section>
    </Page>
  );
}

function Member({ member }: { member: StaffMember }): VNode {
  const api = useApi();
  const staff = useStaff();
  const confirm = useConfirm();
  const [isEditing, setEditing] = useState(false);
  const [link, setLink] = useState<Link>();
  const { id, role, email, locale, groups } = member;
  const name = member.name || id;
  const isMe = id === api.session.subject;

  const makeLink = async () =>
    setLink(await api.call("put", "/staff/{id}", { id }, { role, name: member.name, email, locale, groups }));
  const remove = async () => {
    const effects = [t("staff.removeEffect"), t("staff.removeKeeps")];
    if (!(await confirm({ title: t("staff.askRemove", { name }), effects, action: t("staff.remove") }))) return;
    await api.call("delete", "/staff/{id}", { id });
    await staff.refetch();
  };
  return (
    <li class={layout.tightCardStack}>
      <div class={layout.row}>
        <h2>{name}</h2>
        <Badge>{t(`staffRole.${role}`)}</Badge>
        {isMe && <Badge tone="good">{t("talk.you")}</Badge>}
      </div>
      <p class={typography.muted}>{joinFacts(email, groups.join(", ") || t("staff.wholeCourse"))}</p>
      <div class={layout.row}>
        <Button label={`${t("staff.change")}: ${name}`} onClick={() => setEditing(!isEditing)}>
          {t("staff.change")}
        </Button>
        <ActionButton label={`${t("link.new")}: ${name}`} onClick={makeLink}>
          {t("link.new")}
        </ActionButton>
        {!isMe && (
          <ActionButton label={`${t("staff.remove")}: ${name}`} onClick={remove}>
            {t("staff.remove")}
          </ActionButton>
        )}
      </div>
      {isEditing && <StaffForm member={member} onChanged={() => setEditing(false)} />}
      {link && <NewLink link={link} name={name} />}
    </li>
  );
}
