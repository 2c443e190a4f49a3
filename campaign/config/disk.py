import errno

UNWRITABLE = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EROFS, errno.EACCES, errno.EPERM}


def is_disk_failure(error: BaseException | None) -> bool:
    """Whether a disk is full, or may not be written."""
    return isinstance(error, OSError) and error.errno in UNWRITABLE
