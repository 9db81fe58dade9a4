# The channel through which Rasa X sends its testers' messages. It fetches their public key from <url>/version.
rasa:
  url: ${RASA_X_URL}
