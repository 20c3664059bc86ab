<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-meatslicer-replay">
    <comment>MeatSlicer replay</comment>
    <icon name="meatslicer"/>
    <glob pattern="*.msreplay"/>
  </mime-type>
</mime-info>
