import './features.ts';
import './monaco.css';
import '../assistance/tokens.css';
import { editor } from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import { FIELD_HINT, FIELD_LABEL } from '../assistance/field-props.ts';

self.MonacoEnvironment = { getWorker: () => new EditorWorker() };

// Monaco measures its font once, and ours may still be on its way then.
document.fonts.addEventListener('loadingdone', () => editor.remeasureFonts());

/** Makes a code editor into a form field. */
export const FIELD_OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  ariaLabel: FIELD_LABEL,
  placeholder: FIELD_HINT,
  // With a real textarea the canvas knows that keys are being typed; otherwise it takes Space for panning.
  editContext: false,
  automaticLayout: true,
  fontFamily: '"JetBrains Mono Variable", ui-monospace, monospace',
  fontSize: 12,
  lineHeight: 20,
  padding: { top: 6, bottom: 6 },
  wordWrap: 'on',
  wrappingIndent: 'none',
  wordWrapBreakAfterCharacters: ' ,',
  lineNumbers: 'off',
  lineDecorationsWidth: 0,
  folding: false,
  glyphMargin: false,
  minimap: { enabled: false },
  overviewRulerLanes: 0,
  renderLineHighlight: 'none',
  guides: { indentation: false },
  scrollBeyondLastLine: false,
  scrollbar: { horizontal: 'hidden', verticalScrollbarSize: 6, alwaysConsumeMouseWheel: false, useShadows: false },
  contextmenu: false,
  fixedOverflowWidgets: true,
  tabFocusMode: true,
  // A quote or bracket that is typed over a selection replaces it, as in any other field.
  autoSurround: 'never',
  lightbulb: { enabled: editor.ShowLightbulbIconMode.Off },
  bracketPairColorization: { enabled: false },
  wordBasedSuggestions: 'off',
  quickSuggestionsDelay: 0,
  suggestLineHeight: 24,
  suggest: { showWords: false, insertMode: 'replace', snippetsPreventQuickSuggestions: false },
  hover: { above: false },
};
