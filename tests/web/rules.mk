TEST_NEEDS += build/system/browser build/system/firefox build/desktop/render $(RELEASE_NEEDS)
