// What browsers have and TypeScript's library for pages lacks.

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}

declare function showDirectoryPicker(options: { id: string; mode: string }): Promise<FileSystemDirectoryHandle>;

interface FileSystemHandle {
  move(folder: FileSystemDirectoryHandle, name: string): Promise<void>;
  queryPermission(options: { mode: string }): Promise<PermissionState>;
  requestPermission(options: { mode: string }): Promise<PermissionState>;
}

declare namespace WebAssembly {
  const promising: ((work: () => void) => () => Promise<void>) | undefined;
}
