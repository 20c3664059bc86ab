<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.meatslicer.MeatSlicer</id>
  <name>MeatSlicer: A Butcher's Descent</name>
  <summary>Fight down the floors of an endless slaughterhouse</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      MeatSlicer is a top-down arena roguelite. Clear each room, take what the floor offers, kill its boss and go down
      the stairs, with 16 weapons and 82 items that stack into builds of your own.
    </p>
    <p>
      Descent never ends. Contract has ten floors, five butchers, shops, secrets and a last boss. There is also a daily
      challenge and a boss rush. A run can be left at any moment and continued, and every run is kept as a replay.
    </p>
  </description>
  <launchable type="desktop-id">game.meatslicer.MeatSlicer.desktop</launchable>
  <provides>
    <binary>meatslicer</binary>
    <binary>meatslicer-sim</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">intense</content_attribute>
    <content_attribute id="violence-bloodshed">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="1.0.0" date="2026-12-26"/>
  </releases>
</component>
