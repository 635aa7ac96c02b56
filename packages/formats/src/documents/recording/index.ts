export {
  fromRecordingDocument,
  gameOf,
  isSameMaze,
  type RecordingDocument,
  readRecording,
  toRecordingDocument,
  writeRecording,
} from "./recording-document.ts";
