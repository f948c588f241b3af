@echo off
rem Starts Ayo for a games night. Double-click this file.
title Ayo
if not exist "%~dp0program\ayo.exe" goto packed
"%~dp0program\ayo.exe" serve --lan --open %*
if %errorlevel% equ 0 exit /b 0
goto failed

:packed
echo Ayo has not been unpacked. Right-click the download, choose Extract All, and
echo then double-click Start Ayo in the new folder.

:failed
echo.
echo Ayo could not run. The reason is above, and "Read me first" may help.
pause
exit /b 1
