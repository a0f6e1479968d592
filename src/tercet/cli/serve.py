"""`tercet` and `tercet serve`, and `tercet doctor`, which checks what they will need."""

import gc
import os
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from tercet.cli.database import BackupDays, BackupFolder, Database, PruneDays, located
from tercet.cli.reading import refuse, refusing, source_name, words_in

if TYPE_CHECKING:
    from tercet.http.network import Network

DEFAULT_PORT = 7381
_FOR_ONE_EVENING = (
    "This address is for one evening: it ends when Tercet stops, and browsers will not know their "
    "players at the next one. For one that lasts, see docs/hosting/lasting-address.md."
)


def _option(name: str, help: str, **how: Any) -> Any:
    """`--public-url` can also be given as TERCET_PUBLIC_URL."""
    return typer.Option(
        f"--{name}", envvar=f"TERCET_{name.upper().replace('-', '_')}", help=help, **how
    )


Port = Annotated[int, _option("port", "The port. 0 takes any free one.", min=0, max=65535)]
Lan = Annotated[bool, _option("lan", "Let other devices on this network join.")]
Share = Annotated[bool, _option("share", "Get a public address for one evening, with cloudflared.")]
School = Annotated[
    bool | None,
    typer.Option(
        "--school/--no-school",
        envvar="TERCET_SCHOOL",
        help="Assigned names, no chat, no public lists, family words.",
        show_default="as last time",
    ),
]
InviteOnly = Annotated[
    bool | None,
    typer.Option(
        "--invite-only/--no-invite-only",
        envvar="TERCET_INVITE_ONLY",
        help="Newcomers need an invitation.",
        show_default="as last time, and on for a new database with --public-url",
    ),
]
PublicUrl = Annotated[
    str | None, _option("public-url", "The address of your own tunnel or proxy.", metavar="URL")
]
Proxies = Annotated[
    list[str] | None,
    _option("proxy", "Trust a proxy on another machine to name its callers.", metavar="ADDRESS"),
]
LogLevel = Annotated[
    Literal["debug", "info", "warning", "error"] | None,
    _option(
        "log-level",
        "The least that is logged.",
        case_sensitive=False,
        show_default="info for serve, and otherwise warning",
    ),
]
Smtp = Annotated[
    str | None, _option("smtp", "Send email: smtp://USER:PASSWORD@HOST?from=…", metavar="URL")
]
WordFile = Annotated[
    str | None,
    _option("words", "Your own word list, which Quiddler's tables can choose.", metavar="FILE"),
]
PushStandIn = Annotated[str | None, typer.Option(hidden=True)]
LimitSettings = Annotated[
    list[str] | None, _option("limit", "Change one of the limits.", metavar="NAME=NUMBER")
]


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"tercet {version('tercet')}")
        raise typer.Exit


Version = Annotated[
    bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
]


def serve(
    context: typer.Context,
    port: Port = DEFAULT_PORT,
    db: Database = None,
    backups: BackupDays = 7,
    backup_folder: BackupFolder = None,
    prune_days: PruneDays = None,
    lan: Lan = False,
    share: Share = False,
    school: School = None,
    invite_only: InviteOnly = None,
    public_url: PublicUrl = None,
    proxy: Proxies = None,
    smtp: Smtp = None,
    words: WordFile = None,
    push_stand_in: PushStandIn = None,
    limit: LimitSettings = None,
    log_level: LogLevel = None,
    version: Version = False,
) -> None:
    """Serves both commands. Plain `tercet` has someone at the keyboard, so it opens a browser."""
    if context.invoked_subcommand:
        sources = map(context.get_parameter_source, context.params)
        if any(source and source.name == "COMMANDLINE" for source in sources):
            context.fail(f"Put options after the command: tercet {context.invoked_subcommand} --…")
        return

    # Starting makes many objects and no garbage. The server turns collection back on.
    gc.disable()

    from tercet.days.notices.push import PushServices
    from tercet.days.notices.smtp import mail_server_at
    from tercet.db.database import sole_use_of
    from tercet.db.errors import StoreError
    from tercet.hosts.server.process import Server, Settings, logging_to_standard_error
    from tercet.http.limits import Limits
    from tercet.http.network import CannotListen, proxy_network
    from tercet.http.page import public_url_of

    at_the_keyboard, announced = context.parent is None, False

    def announce(network: "Network") -> None:
        nonlocal announced
        if not announced:
            _announce_start(network, server.first_invitation, open_browser=at_the_keyboard)
            for sentence in server.protections.in_words():
                typer.echo(sentence)
        announced = True
        _announce_links(network, "Invited friends" if server.protections.invite_only else "Friends")
        if share:
            typer.echo(_FOR_ONE_EVENING)

    if share and public_url:
        refuse("--share gets its own address, so it does not go with --public-url.")
    smtp = None if school else smtp
    if smtp and not (public_url or share):
        refuse("--smtp (or TERCET_SMTP) needs --public-url, the address for the links in mail.")
    with refusing(ValueError):
        settings = Settings(
            db=located(db),
            backup_days=backups,
            backup_folder=backup_folder,
            prune_days=prune_days,
            port=port,
            lan=lan,
            page_may_open_lan=at_the_keyboard,
            share=share,
            school=school,
            invite_only=invite_only,
            public_url=public_url and public_url_of(public_url),
            proxies=[proxy_network(each) for each in _listed(proxy)],
            limits=reduce(Limits.changed, _listed(limit), Limits()),
            metrics_token=os.environ.get("TERCET_METRICS_TOKEN", "").strip() or None,
            mail_server=mail_server_at(smtp) if smtp else None,
            push_services=PushServices(push_stand_in),
            workers_first_job=None if words is None else _add_word_list(words),
        )
    with ExitStack() as while_serving:
        # At the keyboard, a line for each game would scroll the QR code away.
        level = log_level or ("warning" if at_the_keyboard else "info")
        while_serving.enter_context(logging_to_standard_error(level))
        with refusing(CannotListen, StoreError):
            while_serving.enter_context(sole_use_of(settings.db))
            server = Server(settings, announce)
        with suppress(KeyboardInterrupt):
            server.run()
    if server.protections_changed:
        refuse("Another process has changed --school or --invite-only. Start this one again.")


def _add_word_list(path: str) -> Callable[[], None]:
    """Returns the job that gives a worker process the same list."""
    from tercet.games.lexicon.lexicon import lexicon
    from tercet.games.quiddler.words.lists import adopt, host_list, shared

    name = Path(source_name(path)).stem.encode(errors="replace").decode()
    words = lexicon().host_list = host_list(name, words_in(path), lexicon())
    return partial(adopt, shared(words))


def _listed(given: list[str] | None) -> list[str]:
    """An environment variable holds several, with spaces or commas between them."""
    return [item for each in given or () for item in each.split(",") if item.strip()]


def _announce_start(network: "Network", invitation: str | None, *, open_browser: bool) -> None:
    import webbrowser

    url = f"http://localhost:{network.port}"
    typer.echo(f"Tercet is ready at {url} (Ctrl+C stops it)")
    if invitation:
        typer.echo(f"The first player gets in by {network.public_url or url}{invitation}")
        url += invitation
    if open_browser:
        # Some browsers hold their caller until they are closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _announce_links(network: "Network", who: str) -> None:
    import segno

    if network.public_url:
        typer.echo(f"{who} anywhere can join at {network.public_url}")
    elif urls := network.lan_urls():
        typer.echo(f"Phones on this network can join at {' or '.join(urls)}")
    elif network.lan:
        typer.echo("This computer is on no network, so no other device can join yet.")
    for url in network.urls()[:1]:
        segno.make_qr(url).terminal(border=2)
        typer.echo("")


def doctor(
    db: Database = None,
    port: Port = DEFAULT_PORT,
    public_url: PublicUrl = None,
    backups: BackupDays = 7,
    backup_folder: BackupFolder = None,
) -> None:
    """Check the database, disk, backups, open files and address. Says what to do."""
    from tercet.hosts.server.checkup import check_up
    from tercet.http.page import public_url_of

    with refusing(ValueError):
        address = public_url and public_url_of(public_url)
    faults = 0
    for finding in check_up(located(db), port, address, backup_folder, backs_up=backups > 0):
        faults += finding.verdict == "mend"
        typer.echo(f"{finding.verdict.upper():5} {finding.subject}: {finding.text}")
    if faults:
        raise typer.Exit(1)
