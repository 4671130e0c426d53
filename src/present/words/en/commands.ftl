### What the commands say.

## Any command

command-error = error: { $cause }
heading-of-a-hint = help:
heading-of-another-place = Advice:
chosen-language-is-no-code = `{ $written }`, in { $source }, is not the code of a language, such as `fr` or `pt-BR`
messages-stay-in-english = Neither Fronde nor a pack here has messages in `{ $code }`, so they are in English.
no-starter-in-language = Fronde has no pack to start from in `{ $code }`: choose `en` or `fr`
