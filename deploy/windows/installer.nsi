; tools/package/windows.py defines APP, INSTALLER, VERSION and KILOBYTES.
Unicode true
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!include WinVer.nsh

!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\kidsplay"
; The family's data is in $LOCALAPPDATA\kidsplay, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\kidsplay"
Name "kidsplay"
BrandingText "kidsplay ${VERSION}"
OutFile "${INSTALLER}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "kidsplay"
VIAddVersionKey FileDescription "kidsplay installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT license"

!define MUI_ICON "${APP}/kidsplay.ico"
!define MUI_UNICON "${APP}/kidsplay.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${APP}/../side.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install kidsplay"
!define MUI_WELCOMEPAGE_TEXT "Talking board games and lessons for children who cannot read yet.$\n$\n\
    kidsplay works without the internet, and never stores or sends a recording.$\n$\n\
    If you have it already, your children's games and progress are kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "kidsplay is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\app\pythonw.exe"
!define MUI_FINISHPAGE_RUN_PARAMETERS "-m kidsplay"
!define MUI_FINISHPAGE_RUN_TEXT "Play now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "kidsplay will be removed. Your children's games and progress are kept, \
    in $LOCALAPPDATA\kidsplay."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; All of it, since a file left from an older version could be imported in place of a new one.
!macro RemoveApp
    ${DoWhile} ${FileExists} "$INSTDIR\app\pythonw.exe"
        ; A running program cannot be opened for writing.
        ClearErrors
        FileOpen $0 "$INSTDIR\app\pythonw.exe" a
        ${IfNot} ${Errors}
            FileClose $0
            RMDir /r "$INSTDIR\app"
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "kidsplay is open. Please close it first." /SD IDCANCEL IDRETRY +2
        Abort "kidsplay is still open. Nothing was changed."
    ${Loop}
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "kidsplay needs Windows 10 or later." /SD IDOK
        Abort
    ${EndIf}
FunctionEnd

Section
    !insertmacro RemoveApp
    SetOutPath "$INSTDIR\app"
    File /r "${APP}/*"
    SetOutPath "$INSTDIR"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    ; pythonw opens no console, and the app's child processes are started with the same program.
    CreateShortcut "$SMPROGRAMS\kidsplay.lnk" "$INSTDIR\app\pythonw.exe" "-m kidsplay" "$INSTDIR\app\kidsplay.ico"
    WriteRegStr HKCU "${LISTED}" DisplayName "kidsplay"
    WriteRegStr HKCU "${LISTED}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${LISTED}" DisplayIcon "$INSTDIR\app\kidsplay.ico"
    WriteRegStr HKCU "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${LISTED}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${LISTED}" NoModify 1
    WriteRegDWORD HKCU "${LISTED}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro RemoveApp
    Delete "$SMPROGRAMS\kidsplay.lnk"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${LISTED}"
SectionEnd
