"""`python rerouted.py URL MODULE ARGUMENTS...` runs a module with the chat services' addresses changed to URL.

Mattermost's and Rocket.Chat's are among their credentials. Twilio Voice is answered in the response to its call.
"""

import runpy
import sys
from functools import partial

from aiogram.bot.api import TELEGRAM_PRODUCTION
from rasa.core.channels import botframework, facebook, hangouts, slack, webexteams
from rasa.core.channels.telegram import TelegramOutput
from rasa.core.channels.twilio import TwilioOutput
from twilio.base.domain import Domain

_, url, module, *arguments = sys.argv


class MessengerClient(facebook.MessengerClient):
    def __init__(self, token):
        super().__init__(token)
        self.graph_url = f"{url}/facebook"


facebook.MessengerClient = MessengerClient
slack.AsyncWebClient = partial(slack.AsyncWebClient, base_url=f"{url}/slack/")
object.__setattr__(TELEGRAM_PRODUCTION, "base", url + "/telegram/{token}/{method}")
Domain.absolute_url = lambda _, uri: f"{url}/twilio/{uri}"
webexteams.WebexTeamsAPI = partial(webexteams.WebexTeamsAPI, base_url=f"{url}/webex/")
botframework.MICROSOFT_OPEN_ID_URI = f"{url}/microsoft/openid"
botframework.MICROSOFT_OAUTH2_URL = f"{url}/microsoft"
hangouts.CERTS_URL = f"{url}/google/certificates"

# Nothing has been sent yet, and nothing is unless every connector now has the stand-in's address.
addresses = (
    facebook.Messenger("token", None).client.graph_url,
    slack.SlackBot("token").client.base_url,
    TelegramOutput("1:token").server.api_url("token", "getMe"),
    TwilioOutput("account", "token", "+15005550006").api.v2010.absolute_url("Messages.json"),
    webexteams.WebexTeamsBot("token", None).api.base_url,
)
assert all(address.startswith(url) for address in addresses), addresses

sys.argv = [module, *arguments]
runpy.run_module(module, run_name="__main__")
