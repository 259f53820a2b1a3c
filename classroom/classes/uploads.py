from io import BytesIO
from typing import Any

from django.core.files.uploadedfile import InMemoryUploadedFile, UploadedFile
from django.core.files.uploadhandler import FileUploadHandler

from classroom.class_lists.limits import MOST_BYTES


class MemoryOnlyHandler(FileUploadHandler):
    """Class lists carry passwords and birthdays, so no upload may be spooled to disk.

    It keeps one byte more than the limit for a whole request: enough for the reader to refuse it.
    """

    _room = MOST_BYTES + 1

    def new_file(self, *args: Any, **kwargs: Any) -> None:
        super().new_file(*args, **kwargs)
        self._kept = BytesIO()

    def receive_data_chunk(self, raw_data: bytes, start: int) -> None:
        self._room -= self._kept.write(raw_data[: self._room])

    def file_complete(self, file_size: int) -> UploadedFile:
        self._kept.seek(0)
        return InMemoryUploadedFile(
            self._kept, self.field_name, self.file_name, self.content_type, file_size, self.charset
        )
