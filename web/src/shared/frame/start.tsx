import "../ui/base.css";
import { QueryClientProvider } from "@tanstack/preact-query";
import { type ComponentType, render, type VNode } from "preact";
import { Api } from "../api/api.ts";
import { createQueryClient } from "../api/cache.ts";
import { ApiContext, useConnection } from "../api/context.ts";
import { changeLanguage, pickLanguage } from "../language/languages.ts";
import { SignIn } from "../session/SignIn.tsx";
import { openSession, type Role } from "../session/session.ts";

/** Starts a page for whoever is signed in, or asks for their link. */
export async function start(role: Role, App: ComponentType): Promise<void> {
  // The session comes first, so that the token leaves the address before anything is waited for.
  const session = openSession(role);
  await changeLanguage(pickLanguage(...navigator.languages));
  if (!session) {
    render(<SignIn as={role} />, document.body);
    return;
  }
  const api = new Api(session);
  render(
    <ApiContext.Provider value={api}>
      <QueryClientProvider client={createQueryClient(api)}>
        <WhileSignedIn as={role} App={App} />
      </QueryClientProvider>
    </ApiContext.Provider>,
    document.body,
  );
  await api.sendUnsent();
}

function WhileSignedIn({ as: role, App }: { as: Role; App: ComponentType }): VNode {
  const connection = useConnection();
  return connection === "signed-out" ? <SignIn as={role} expired /> : <App />;
}
