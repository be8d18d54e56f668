; The Windows installer. It installs for one user, and so needs no administrator.
; installer.py defines VERSION, VERSION_NUMBERS, LICENCE, KILOBYTES, FOLDER, SETUP, ICON, PICTURE and REMOVALS.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off

!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "Jeux.exe"
!define UNINSTALLER "Uninstall.exe"
!define SHORTCUT "$SMPROGRAMS\Jeux.lnk"
!define APP_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Jeux"
!define PROG_ID "Jeux.Game"
!define SUFFIX_KEY "Software\Classes\.jeux"
!define TYPE_KEY "Software\Classes\${PROG_ID}"
!define SHCNE_ASSOCCHANGED 0x08000000
!define STILL_OPEN 3 ; the exit status of a silent run that finds the app running

Name "Jeux"
OutFile "${SETUP}"
BrandingText "Jeux ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Jeux"
InstallDirRegKey HKCU "${APP_KEY}" "InstallLocation"

; Pages

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_UNWELCOMEFINISHPAGE_BITMAP "${PICTURE}"

!define MUI_WELCOMEPAGE_TITLE "$(WelcomeTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(InstalledTitle)"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "$(OpenNow)"
!insertmacro MUI_PAGE_FINISH

!define MUI_WELCOMEPAGE_TITLE "$(RemoveTitle)"
!define MUI_WELCOMEPAGE_TEXT "$(Remove)"
!insertmacro MUI_UNPAGE_WELCOME
!insertmacro MUI_UNPAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(RemovedTitle)"
!define MUI_FINISHPAGE_TEXT "$(Removed)"
!insertmacro MUI_UNPAGE_FINISH

; Texts. The language is that of Windows, or else the first.

!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "French"

!macro Text NAME ENGLISH FRENCH
  LangString ${NAME} ${LANG_ENGLISH} "${ENGLISH}"
  LangString ${NAME} ${LANG_FRENCH} "${FRENCH}"
!macroend

!insertmacro Text WelcomeTitle "Welcome to Jeux" "Bienvenue dans Jeux"
!insertmacro Text Welcome \
  "Ten classic games in a wooden box.$\n$\nJeux will be installed for you alone, with no administrator's password. \
  If it is already here, it is replaced, and your games are kept." \
  "Dix jeux classiques dans un coffret en bois.$\n$\nJeux sera installé pour vous, sans mot de passe \
  d’administrateur. S’il est déjà là, il est remplacé, et vos parties sont conservées."
!insertmacro Text InstalledTitle "Jeux is installed" "Jeux est installé"
!insertmacro Text Installed "You will find it in the Start menu." "Vous le trouverez dans le menu Démarrer."
!insertmacro Text OpenNow "&Open Jeux now" "&Ouvrir Jeux maintenant"
!insertmacro Text RemoveTitle "Uninstall Jeux" "Désinstaller Jeux"
!insertmacro Text Remove \
  "Jeux will be removed from this computer.$\n$\nYour games, players and settings are kept." \
  "Jeux va être retiré de cet ordinateur.$\n$\nVos parties, vos joueurs et vos réglages sont conservés."
!insertmacro Text RemovedTitle "Jeux is uninstalled" "Jeux est désinstallé"
!insertmacro Text Removed \
  "If you install it again, it will find your games. They are in:$\n$\n$LOCALAPPDATA\jeux" \
  "Si vous le réinstallez, il retrouvera vos parties. Elles sont dans :$\n$\n$LOCALAPPDATA\jeux"
!insertmacro Text StillOpen \
  "Jeux is open. Close its window, then try again." "Jeux est ouvert. Fermez sa fenêtre, puis réessayez."
!insertmacro Text SavedGame "Jeux game" "Partie de Jeux"

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 "ProductName" "Jeux"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "Jeux Setup"
VIAddVersionKey /LANG=0 "LegalCopyright" "${LICENCE}"

; Windows lets nobody write to a program that is running, which tells whether it is.
!macro WaitUntilClosed PLACE
  ${DoWhile} ${FileExists} "${PLACE}\${PROGRAM}"
    ClearErrors
    FileOpen $0 "${PLACE}\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel ${STILL_OPEN}
      Quit
    ${EndIf}
  ${Loop}
!macroend

!macro RefreshFileTypes
  System::Call "shell32::SHChangeNotify(i ${SHCNE_ASSOCCHANGED}, i 0, p 0, p 0)"
!macroend

; Only its own uninstaller knows which files an earlier version had. `_?=` makes it run in place, to be waited for.
Function RemoveEarlierVersion
  ReadRegStr $1 HKCU "${APP_KEY}" "InstallLocation"
  ${If} $1 != ""
  ${AndIf} ${FileExists} "$1\${UNINSTALLER}"
    !insertmacro WaitUntilClosed $1
    ExecWait '"$1\${UNINSTALLER}" /S _?=$1'
    Delete "$1\${UNINSTALLER}"
    RMDir $1
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed $INSTDIR
  Call RemoveEarlierVersion

  ; The uninstaller comes first, so that an install cut short can still be removed.
  SetOutPath $INSTDIR
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  WriteRegStr HKCU "${APP_KEY}" "DisplayName" "Jeux"
  WriteRegStr HKCU "${APP_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${APP_KEY}" "DisplayIcon" "$INSTDIR\${PROGRAM}"
  WriteRegStr HKCU "${APP_KEY}" "InstallLocation" $INSTDIR
  WriteRegStr HKCU "${APP_KEY}" "UninstallString" '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${APP_KEY}" "QuietUninstallString" '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${APP_KEY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${APP_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${APP_KEY}" "NoRepair" 1

  File /r "${FOLDER}\*"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\${PROGRAM}"

  WriteRegStr HKCU "${SUFFIX_KEY}" "" "${PROG_ID}"
  WriteRegStr HKCU "${TYPE_KEY}" "" "$(SavedGame)"
  WriteRegStr HKCU "${TYPE_KEY}\DefaultIcon" "" "$INSTDIR\${PROGRAM},0"
  WriteRegStr HKCU "${TYPE_KEY}\shell\open\command" "" '"$INSTDIR\${PROGRAM}" "%1"'
  !insertmacro RefreshFileTypes
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed $INSTDIR

  ; File by file, and only empty folders: whatever else is there is the player's.
  !include /CHARSET=UTF8 "${REMOVALS}"
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir $INSTDIR
  Delete "${SHORTCUT}"

  ReadRegStr $0 HKCU "${SUFFIX_KEY}" ""
  ${If} $0 == "${PROG_ID}"
    DeleteRegKey HKCU "${SUFFIX_KEY}"
  ${EndIf}
  DeleteRegKey HKCU "${TYPE_KEY}"
  DeleteRegKey HKCU "${APP_KEY}"
  !insertmacro RefreshFileTypes
SectionEnd
