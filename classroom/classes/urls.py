from django.urls import path

from classroom.classes.views import class_lists, classes, confirming, pupils

urlpatterns = [
    path("classes/", classes.home, name="classes"),
    path("classes/new/", class_lists.new_class, name="new_class"),
    path("classes/<uuid:class_id>/import/", class_lists.import_list, name="import_list"),
    path("classes/<uuid:class_id>/start/", classes.start_game, name="start_game"),
    path("classes/<uuid:class_id>/rename/", pupils.rename_class, name="rename_class"),
    path("classes/<uuid:class_id>/archive/", classes.archive_class, name="archive_class"),
    path("classes/<uuid:class_id>/restore/", classes.restore_class, name="restore_class"),
    path("classes/<uuid:class_id>/delete/", classes.delete_class, name="delete_class"),
    path("classes/<uuid:class_id>/pupils/", pupils.class_pupils, name="class_pupils"),
    path("classes/<uuid:class_id>/pupils/add/", pupils.add_pupil, name="add_pupil"),
    path("classes/<uuid:class_id>/pupils/erase/", confirming.erase_pupils, name="erase_pupils"),
    path("classes/<uuid:class_id>/pupils/merge/", confirming.merge_pupils, name="merge_pupils"),
]
