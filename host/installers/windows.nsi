; The Windows installer. `build` defines VERSION, BUNDLE, ICON, KILOBYTES and OUT.
Target amd64-unicode
Name "Loup Garou"
OutFile "${OUT}"
BrandingText "Loup Garou ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Loup Garou"
SetCompressor /SOLID lzma

!define WINDOW "$INSTDIR\Loup Garou.exe"
!define COMMAND "$INSTDIR\loup-garou.exe"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Loup Garou"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${WINDOW}"
!define MUI_WELCOMEPAGE_TEXT $(Welcome)
!define MUI_UNCONFIRMPAGE_TEXT_TOP $(GamesStay)
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French

; The French is model-translated.
LangString Welcome ${LANG_ENGLISH} "This installs Loup Garou for you alone, and adds it to the Start menu. Any games that you have are kept."
LangString Welcome ${LANG_FRENCH} "Loup Garou va être installé pour vous uniquement, et ajouté au menu Démarrer. Vos parties sont conservées."
LangString GamesStay ${LANG_ENGLISH} "Loup Garou will be removed. Your games are kept."
LangString GamesStay ${LANG_FRENCH} "Loup Garou va être désinstallé. Vos parties sont conservées."
LangString StillOpen ${LANG_ENGLISH} "Loup Garou is open. Close it, then try again."
LangString StillOpen ${LANG_FRENCH} "Loup Garou est ouvert. Fermez-le, puis réessayez."

; Windows lets nobody write to a running program, which would be left half removed.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "${program}"
    ClearErrors
    FileOpen $0 "${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillOpen) /SD IDCANCEL IDRETRY +2
    Abort
  ${Loop}
!macroend

!macro RemoveProgram
  !insertmacro WaitUntilClosed "${WINDOW}"
  !insertmacro WaitUntilClosed "${COMMAND}"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
  Delete "${WINDOW}"
  Delete "${COMMAND}"
!macroend

Section
  !insertmacro RemoveProgram ; no file of another version may stay
  SetOutPath $INSTDIR
  File /r "${BUNDLE}/*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"

  SetOutPath $DOCUMENTS ; where the shortcuts start
  CreateShortcut "$SMPROGRAMS\Loup Garou.lnk" "${WINDOW}"
  CreateShortcut "$SMPROGRAMS\Loup Garou (terminal).lnk" "$SYSDIR\cmd.exe" \
    '/k set "PATH=$INSTDIR;%PATH%" && loup-garou --help' "${COMMAND}"

  WriteRegStr HKCU "${LISTING}" DisplayName "Loup Garou"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${WINDOW}"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Loup Garou.lnk"
  Delete "$SMPROGRAMS\Loup Garou (terminal).lnk"
  DeleteRegKey HKCU "${LISTING}"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir $INSTDIR
SectionEnd
