"""Named API tokens, and the OpenID Connect provider that people sign in through."""
