import { t } from "i18next";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { StaffInvited, StaffMember, StaffRole } from "../../../../client/schema.ts";
import { useApi } from "../../shared/api/context.ts";
import { Field } from "../../shared/forms/Field.tsx";
import { Form } from "../../shared/forms/Form.tsx";
import { malformedField } from "../../shared/forms/problems.ts";
import { Tick } from "../../shared/forms/Tick.tsx";
import { useEdits } from "../../shared/forms/useEdits.ts";
import { useSubmission } from "../../shared/forms/useSubmission.ts";
import { currentLanguage } from "../../shared/language/languages.ts";
import layout from "../../shared/ui/layout.module.css";
import typography from "../../shared/ui/typography.module.css";
import { NewLink } from "../parts/NewLink.tsx";
import { useAccess, useGroups, useStaff } from "../queries.ts";

const ROLES = ["mentor", "owner"] as const;

/** Invites a colleague, or changes one who is given. */
export function StaffForm({ member, onChanged }: { member?: StaffMember; onChanged?(): void }): VNode {
  const api = useApi();
  const staff = useStaff();
  const canMail = useAccess().data?.mail;
  const submission = useSubmission();
  const [invited, setInvited] = useState<StaffInvited>();
  const stored = {
    name: member?.name ?? "",
    email: member?.email ?? "",
    role: member?.role ?? "mentor",
    groups: member?.groups ?? [],
  };
  const { edits, bind, reset } = useEdits(stored);
  const values = { ...stored, ...edits };

  const save = async () => {
    const name = values.name.trim();
    const email = values.email.trim();
    if (!name) throw malformedField("name", t("fieldError.required"));
    const id = member?.id ?? (email.toLowerCase() || name);
    if (!member && staff.data?.some((other) => other.id === id))
      throw malformedField(email ? "email" : "name", t("staff.exists"));
    const groups = values.role === "mentor" ? values.groups : [];
    const locale = member?.locale ?? currentLanguage();
    const reply = await api.call(
      "put",
      "/staff/{id}",
      { id },
      { role: values.role, name, email: email || undefined, groups, locale },
    );
    await staff.refetch();
    reset();
    if (member) onChanged?.();
    else setInvited(reply);
  };

  return (
    <>
      <Form submission={submission} onSubmit={save} action={member ? t("profile.save") : t("staff.invite")}>
        <Field label={t("profile.name")} {...bind("name")} error={submission.errorAt("name") ?? submission.errorAt("id")} />
        <Field
          label={t("profile.email")}
          note={canMail ? t("staff.mailsLink") : undefined}
          kind="email"
          {...bind("email")}
          error={submission.errorAt("email")}
        />
        <RoleChoice {...bind("role")} />
        {values.role === "mentor" && <GroupTicks {...bind("groups")} />}
      </Form>
      {invited && <NewLink link={invited} name={invited.name ?? invited.id} />}
    </>
  );
}

function RoleChoice({ value, onInput }: { value: StaffRole; onInput(role: StaffRole): void }): VNode {
  const group = useId();
  return (
    <fieldset class={layout.tightStack}>
      <legend>{t("staff.role")}</legend>
      {ROLES.map((role) => (
        <Tick key={role} group={group} checked={role === value} onChange={() => onInput(role)}>
          <span>
            <strong>{t(`staffRole.${role}`)}</strong> <span class={typography.muted}>{t(`staffMay.${role}`)}</span>
          </span>
        </Tick>
      ))}
    </fieldset>
  );
}

function GroupTicks({ value: chosen, onInput }: { value: string[]; onInput(groups: string[]): void }): VNode | null {
  const existing = useGroups().data?.items.map(({ name }) => name) ?? [];
  const names = [...new Set([...existing, ...chosen])];
  if (names.length === 0) return null;
  const toggle = (name: string, checked: boolean) =>
    onInput(checked ? [...chosen, name] : chosen.filter((other) => other !== name));
  return (
    <fieldset class={layout.tightStack}>
      <legend>{t("staff.groups")}</legend>
      <div class={layout.row}>
        {names.map((name) => (
          <Tick key={name} small checked={chosen.includes(name)} onChange={(checked) => toggle(name, checked)}>
            {name}
          </Tick>
        ))}
      </div>
    </fieldset>
  );
}
