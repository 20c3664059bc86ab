; Installs the game for one user, with no administrator. tools/package --windows gives VERSION, GAME (the folder to
; pack), REMOVALS (a line for each thing in it) and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
; The art and music are compressed already.
SetCompressor zlib

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\MeatSlicer"
!define EXTENSION "Software\Classes\.msreplay"
!define REPLAY_TYPE "MeatSlicer.Replay"
!define PROGRAM "$INSTDIR\meatslicer.exe"

Name MeatSlicer
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\MeatSlicer"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "MeatSlicer ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "MeatSlicer: A Butcher's Descent"
VIAddVersionKey FileDescription "MeatSlicer's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MeatSlicer contributors, under the MIT licence"

!define MUI_WELCOMEFINISHPAGE_BITMAP "../../assets/icons/installer.bmp"
!define MUI_ICON "../../assets/icons/meatslicer.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "The game will be removed from this folder. Your settings, records, runs, replays \
    and mods are kept, in $APPDATA\meatslicer."
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running game reads its art and music as it goes, so its files must stay. Its program cannot be opened to write.
!macro WaitUntilClosed
    ${DoWhile} ${FileExists} "${PROGRAM}"
        ClearErrors
        FileOpen $0 "${PROGRAM}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
            "MeatSlicer is running, or its folder cannot be changed. Close the game, and try again." /SD IDCANCEL IDRETRY`
            Abort
        ${EndIf}
    ${Loop}
!macroend

Section "MeatSlicer"
    SectionIn RO
    !insertmacro WaitUntilClosed
    ; The game reads every atlas and sound that it finds, so those of an older version must go.
    ${If} ${FileExists} "${PROGRAM}"
    ${AndIf} ${FileExists} "$INSTDIR\uninstall.exe"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath "$INSTDIR"
    File /r "${GAME}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\MeatSlicer.lnk" "${PROGRAM}"

    WriteRegStr HKCU "${ENTRY}" DisplayName "MeatSlicer: A Butcher's Descent"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${PROGRAM}"
    WriteRegStr HKCU "${ENTRY}" Publisher "MeatSlicer contributors"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

Section "Open replays by double-click"
    WriteRegStr HKCU "${EXTENSION}" "" "${REPLAY_TYPE}"
    WriteRegStr HKCU "Software\Classes\${REPLAY_TYPE}" "" "MeatSlicer replay"
    WriteRegStr HKCU "Software\Classes\${REPLAY_TYPE}\DefaultIcon" "" "${PROGRAM},0"
    WriteRegStr HKCU "Software\Classes\${REPLAY_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    ${RefreshShellIcons}
SectionEnd

Section "A shortcut on the desktop"
    CreateShortcut "$DESKTOP\MeatSlicer.lnk" "${PROGRAM}"
SectionEnd

Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"

    ; The shortcuts and keys may by now belong to a copy in another folder.
    ReadRegStr $0 HKCU "${ENTRY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\MeatSlicer.lnk"
        Delete "$DESKTOP\MeatSlicer.lnk"
        DeleteRegKey HKCU "${ENTRY}"
        DeleteRegKey HKCU "Software\Classes\${REPLAY_TYPE}"
        ReadRegStr $0 HKCU "${EXTENSION}" ""
        ${If} $0 == "${REPLAY_TYPE}"
            DeleteRegKey HKCU "${EXTENSION}"
        ${EndIf}
        ${RefreshShellIcons}
    ${EndIf}
SectionEnd
