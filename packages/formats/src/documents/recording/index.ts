export {
  fromRecordingDocument,
  gameOf,
  type RecordingDocument,
  readRecording,
  toRecordingDocument,
  writeRecording,
} from "./recording-document.ts";
