"""What a messaging app shows for a link: Open Graph tags, made from what any watcher may know."""

from html import escape
from typing import NamedTuple

from oddtrick.rules import variant_named
from oddtrick.rules.wording import listed
from oddtrick.services.daily.service import Invitation
from oddtrick.tables.table import Table

_NO_SET_UP = "There is nothing to install, and no account."


class LinkPreview(NamedTuple):
    title: str
    description: str

    def added_to(self, page: str, base_url: str) -> str:
        tags = {
            "og:type": "website",
            "og:site_name": "Oddtrick",
            "og:title": self.title,
            "og:description": self.description,
            "og:image": f"{base_url}/preview.png",
            "og:image:alt": "A fan of playing cards on a green table",
        }
        lines = [f'<meta property="{name}" content="{escape(text)}" />' for name, text in tags.items()]
        lines.append('<meta name="twitter:card" content="summary_large_image" />')
        # Whoever has the link may sit down or watch, so it must not be found by searching.
        lines.append('<meta name="robots" content="noindex" />')
        return page.replace("</head>", "\n".join([*lines, "</head>"]), 1)


ANY_TABLE = LinkPreview("A game of whist", f"Open the link to play or watch. {_NO_SET_UP}")
ANY_PAD = LinkPreview("The score at our whist table", "Open the link to follow it, hand by hand.")
ANY_EVENT = LinkPreview("Our whist drive or tournament", "Open the link to find your table and your score.")
ANY_REVIEW = LinkPreview("A hand of whist, reviewed", "Step through it with every card face up.")
ANY_SENT_HAND = LinkPreview("A hand of whist to play", f"Play the same cards, and compare. {_NO_SET_UP}")
DAILY_DEAL = LinkPreview("The daily deal", f"One hand of whist a day, the same for everyone. {_NO_SET_UP}")


def sent_hand_preview(invitation: Invitation) -> LinkPreview:
    game = variant_named(invitation["game"]).title
    return ANY_SENT_HAND._replace(
        title=f"{invitation['sender']} played this hand of {game}. Can you do better?"
    )


def table_preview(table: Table) -> LinkPreview:
    game = table.game.variant.title
    names = [label for seat, label in zip(table.seats, table.labels, strict=True) if seat.name]
    if all(seat.is_taken for seat in table.seats):
        return LinkPreview(f"{game} with {listed(names, 'and')}", f"Open the link to watch. {_NO_SET_UP}")
    title = f"Join {listed(names, 'and')} for {game}" if names else f"Join a game of {game}"
    return LinkPreview(title, f"Open the link and take a seat. {_NO_SET_UP}")
