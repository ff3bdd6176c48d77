// node-oidc-provider with one client, and a login page that asks for an account's name alone.
// Arguments: where the package is installed, and the settings as JSON.

import { createServer } from "node:https";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";

const [folder, settings] = process.argv.slice(2);
const { issuer, pem, client, accounts } = JSON.parse(settings);
const { default: Provider } = await import(createRequire(`${folder}/`).resolve("oidc-provider"));

const provider = new Provider(issuer, {
  clients: [client],
  pkce: { required: () => true },
  claims: { email: ["email", "email_verified"], groups: ["groups"], profile: ["name"] },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...accounts[sub] }) }),
  // Its own pages load fonts from the internet.
  features: { devInteractions: { enabled: false } },
  renderError: (context, error) => (context.body = error),
});
const serve = provider.callback();

async function interact(request, response) {
  const { params } = await provider.interactionDetails(request, response);
  if (request.method === "GET") {
    response.setHeader("Content-Type", "text/html");
    return response.end('<form method="post"><input name="account" aria-label="Account"></form>');
  }
  const accountId = new URLSearchParams(await text(request)).get("account");
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

createServer({ key: readFileSync(pem), cert: readFileSync(pem) }, (request, response) =>
  (request.url.startsWith("/interaction/") ? interact : serve)(request, response),
).listen(new URL(issuer).port, "127.0.0.1", () => console.log("Listening."));
