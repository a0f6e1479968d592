"""The ways in which this server can reach people."""

from dataclasses import dataclass, field

from tercet.days.notices.push import PushServices
from tercet.days.notices.smtp import MailServer


@dataclass(frozen=True, slots=True)
class Channels:
    push_services: PushServices = field(default_factory=PushServices)
    mail_server: MailServer | None = None
    public_url: str | None = None
    timeout_seconds: float = 10
    """How long a push service may stay silent."""

    @property
    def sends_email(self) -> bool:
        return self.mail_server is not None
