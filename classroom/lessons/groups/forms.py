"""What the Groups page sends."""

from django import forms

from classroom.lessons.groups.group import side_field


class GroupMoveForm(forms.Form):
    pupil = forms.UUIDField()
    group = side_field(required=True)
