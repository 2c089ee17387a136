"""The `class` dashboard. Its address says whether a teacher, a pupil or a newcomer is there."""

from collections.abc import Sequence

from spacegames.app.nodes import Node
from spacegames.app.pages.classes import entrance
from spacegames.app.pages.classes.pupil import PupilView
from spacegames.app.pages.classes.teacher import TeacherView
from spacegames.app.pages.learn.page import RoutedPage
from spacegames.core.errors import SpacegamesError
from spacegames.core.i18n import _
from spacegames.store import classes


class ClassPage(RoutedPage):
    def title(self) -> str:
        return self.heading or _("Classes")

    def build(self) -> Sequence[Node]:
        query, store, self.heading = self.query, self.store, ""
        if not self.session.host.has_devices:
            raise SpacegamesError(_("A class needs a server: start one with “spacegames serve”."))
        if "pupil" in query:
            return [PupilView(self, classes.pupil_with(store, query["pupil"]))]
        if "join" in query:
            return [entrance.JoinClass(self, classes.class_inviting(store, query["join"]))]
        if "teacher" in query:
            # The address bar goes on the projector, so the secret must not stay in it.
            opened = classes.admit_teacher(store, query["teacher"], self.visitor.id)
            self.set_query(teacher=None, id=str(opened.id))
        if "id" in self.query:
            return [TeacherView(self)]
        return [entrance.ClassList(self)]
