"use strict";exports.id=561,exports.ids=[561],exports.modules={54837:(function(N,_,a){a.d(_,{e:function(){return S}});var w=a(58500),I=a.n(w),y=a(70370),A=a(93957),O=a(1648);const v={deadlineMs:3e5,pausesMs:[200,1e3]},
g=[["protocol.version","2"],["fetch.negotiationAlgorithm","noop"],["fetch.writeCommitGraph","false"],["gc.auto","0"],["maintenance.auto","false"],["http.lowSpeedLimit","1000"],["http.lowSpeedTime","60"]],
j=["--quiet","--no-tags","--no-write-fetch-head","--recurse-submodules=no"],b="--filter=blob:none",R="--filter=tree:0",L=/not our ref ([0-9a-f]+)/,M="did not send all necessary objects",P=20;class S{source;retryPolicy;betweenFetches=(0,y.
A)(1);running=null;failure=null;unknownIds=new Set;constructor(d,u=v){this.source=d,this.retryPolicy=u}commits(d,u){return this.betweenFetches(async()=>{const h=new Set(d);for(;h.size>0;){const E=await this.
fetch([...h],[b,`--depth=${u}`]);if(E===null)return;if(!h.delete(E))throw this.fail(`it lacks the object ${E}`)}})}objects(d){return this.betweenFetches(async()=>{const u=await this.fetch(d,[b]);if(u!==
null)throw this.fail(`it lacks the object ${u}`)})}objectsIfAny(d){return this.betweenFetches(async()=>{const u=new Set(d.filter(h=>!this.unknownIds.has(h)));for(;u.size>0&&this.unknownIds.size<P;){const h=await this.
fetch([...u],[R]);if(h===null)return;if(!u.delete(h))throw this.fail(`it lacks the object ${h}`);this.unknownIds.add(h)}})}close(){return this.fail("the repository was closed"),this.running?.abort(),this.
betweenFetches(async()=>{})}async fetch(d,u){for(let h=0;this.failure===null;h++){const{status:E,stderr:p}=await this.attempt(d,u);if(E===0||u.includes(R)&&p.includes(M))return null;const U=L.exec(p)?.[1];
if(U!==void 0)return U;const{pausesMs:T}=this.retryPolicy,$=T[h]??(Date.now()<(this.source.retryUntil??0)?T.at(-1):void 0);E===null?this.fail(`the fetch did not finish within ${this.retryPolicy.deadlineMs/
1e3} s`):$===void 0?await this.giveUp(p):await(0,w.setTimeout)($)}throw this.failure}async attempt(d,u){const{directory:h,remote:E,settings:p}=this.source,U={...h.env,...C([...g,...p])},T=new AbortController;
this.running=T;const $=setTimeout(()=>T.abort(),this.retryPolicy.deadlineMs);try{const K=["fetch",...j,...u,"--stdin","--",E];return await(0,O.Ii)({cwd:h.cwd,env:U},K,(0,O.lv)(d),T.signal)}finally{clearTimeout(
$)}}async giveUp(d){const{stdout:u}=await(0,O.Ii)(this.source.directory,["version"]),[h,E,p]=/(\d+)\.(\d+)/.exec(u.toString())??[];(Number(E)<2||Number(E)===2&&Number(p)<32)&&(this.failure??=new A.z(`\
Fetching needs git 2.32 or later, and this is git ${h}. Install a newer one, or use a newer container image.`)),this.fail(this.reasonIn(d))}reasonIn(d){return d.includes("could not read Username")?"th\
e server refused the credentials":(0,O.Sc)(this.source.secrets.reduce((u,h)=>u.replaceAll(h,"[redacted]"),d))}fail(d){return this.failure??=new A.z(`Cannot fetch from the repository's server: ${d.replace(
/\.$/,"")}. Check that it can be reached and that the credentials may read its contents, then run the check again.`),this.failure}}function C(D){const d=Number(process.env.GIT_CONFIG_COUNT)||0,u=D.flatMap(
([h,E],p)=>[[`GIT_CONFIG_KEY_${d+p}`,h],[`GIT_CONFIG_VALUE_${d+p}`,E]]);return{...Object.fromEntries(u),GIT_CONFIG_COUNT:String(d+D.length)}}}),1e4:(function(N,_,a){a.r(_),a.d(_,{openPartialClone:function(){
return R}});var w=a(48161),I=a.n(w),y=a(93957),A=a(54837),O=a(36743),v=a(1648),g=a(76059);const j=/^(?:1|true|yes|on)$/i,b={deadlineMs:2e4,pausesMs:[]};async function R({directory:M,objectFormat:P,objectsDir:S}){
const C={directory:M,remote:await L(M),settings:[],secrets:[]},[D,d]=[new A.e(C),new A.e(C,b)],u=!j.test(process.env.GIT_NO_LAZY_FETCH??""),h=await(0,g.L$)((0,w.tmpdir)(),P),E=new O.L((0,v.e5)(h,S),{async objects(p){
if(u)return D.objects(p);throw new y.z("This partial clone lacks files that the check needs. Unset GIT_NO_LAZY_FETCH to fetch them.")},async objectsIfAny(p){u&&await d.objectsIfAny(p).catch(()=>{})}});
return{objects:E,close:()=>(0,g.ZF)(h,[D,d,E])}}async function L(M){const{stdout:P}=await(0,v.Ii)(M,["config","--get-regexp","^remote\\..*\\.promisor$"]);return/^remote\.(.+)\.promisor true$/m.exec(P.
toString())?.[1]??"origin"}}),65322:(function(N,_,a){a.r(_),a.d(_,{renameFinder:function(){return tt}});var w=a(62634),I=a(56916),y=a(34428),A=a(91760),O=a(1648),v=a(76059);const g=500,j=["-c","core.f\
sync=none","-c","pack.compression=0","-c","fastimport.unpackLimit=0"],b=["-c","core.protectNTFS=false","-c","core.protectHFS=false"],R={MALLOC_TOP_PAD_:"4000000"};async function L(r,e){const o=await(0,v.
L$)(e.scratchParent,e.objectFormat);try{const t=(0,O.e5)({...o,env:{...o.env,...R}},...e.objectsDirs),n=[...j,...b,"fast-import","--quiet"],s=(0,O.c8)(await(0,O.$Y)(t,n,M(r)));return await P(t,s)}finally{
(0,v.ZU)(o.cwd)}}async function*M(r){const e=r.flatMap(({deleted:n,added:s})=>[...n,...s]),o=[...new Map(e.filter(n=>n.sizeOnDisk!==null).map(n=>[n.id,n])).values()];for(let n=0;n<o.length;n+=g)for(const s of await Promise.
all(o.slice(n,n+g).map(({tree:i,path:c})=>i.read(c))))"bytes"in s&&(yield Buffer.concat([Buffer.from(`blob
data ${s.bytes.length}
`),s.bytes]));const t=n=>`commit refs/heads/groups
mark :1
committer <> 0 +0000
data 0
deleteall
${(0,O.lv)(n.map(({id:s,path:i})=>`M 100644 ${s} ${(0,O.yE)(i)}`))}
`;for(const{deleted:n,added:s}of r)yield`${t(n)}${t(s)}get-mark :1
`}async function P(r,e){const o=["--stdin","--always","-r","-z","-M","-l0","--name-status","--diff-filter=R"],t=(0,O.c8)(await(0,O.$Y)(r,["diff-tree",...o],(0,O.lv)(e)),"\0"),n=new Map(e.map(s=>[s,[]]));
for(let s=0,i="";s<t.length;){const c=t[s++]??"";n.has(c)?i=c:n.get(i)?.push({score:Number(c.slice(1)),from:t[s++]??"",to:t[s++]??""})}return[...n.values()]}var S=a(23967);const C=(0,I.cv)(r=>({}));async function D(r,e){
const[o,t]=[[],[]];for(const n of new Set(await d(r,e))){const[s,i]=[r.kind(n)==="file",e.kind(n)==="file"];s!==i&&(s?o:t).push(n)}return[o.sort(),t.sort()]}async function d(r,e){if(r.commit!==null&&e.
commit!==null)return(0,S.gE)(r,e);const[o,t]=r.commit===null?[e,r]:[r,e],n=C(t);return n.commit??=o,n.paths??=u(o,t),[...await n.paths,...(0,S.gE)(n.commit,o)]}async function u(r,e){return(await Promise.
all([r.paths(),e.paths()])).flat().filter(t=>r.kind(t)==="file"!=(e.kind(t)==="file"))}var h=a(77598),E=a(16738),p=a(32682),U=a(36743);const T=r=>(0,y.bV)(r).replace(/(?<=.)\..*/s,""),$=r=>`${(0,y.bV)(
(0,y.yS)(r))}/${T(r)}`,K=()=>"",x=[[$,75],[T,75],[y.yS,90],[K,90],[$,50],[T,50]],z=50,k=1e6,W=2e4,G=256*1024*1024,Y={maxPairs:1e4,minScore:75},H=5e10,X=500,V=1e5,F=({deleted:r,added:e})=>r.length*e.length;
class Z{objects;folders;known=new Map;askGit=(0,A.Q)(async e=>{const o=await L(e,this.folders),t=new Map(e.map((n,s)=>[n,o[s]??[]]));return n=>t.get(n)??[]});constructor(e,o){this.objects=e,this.folders=
o}renamesIn(e){const o=JSON.stringify([e.deleted,e.added].map(t=>t.map(({id:n,path:s})=>n+s)));return(0,I.kY)(this.known,(0,h.hash)("sha256",o),()=>this.compare(e))}async sizes(e){const o=await this.objects.
sizes(e.filter(t=>t.sizeOnDisk===null).map(({id:t})=>t));return t=>t.sizeOnDisk??o(t.id)}async reindentedIn(e){if(F(e)===0||F(e)>Y.maxPairs)return[];const o=[...e.deleted,...e.added],t=await this.sizes(
o);if(o.reduce((i,c)=>i+t(c),0)>G)return[];const n=await Promise.all(o.map(i=>Q(i,this.folders.objectFormat)));return(await this.renamesIn({deleted:n.splice(0,e.deleted.length),added:n}))?.filter(({score:i})=>i>=
Y.minScore)??[]}async compare({deleted:e,added:o}){if(o.length>W)return null;const t=await this.sizes([...e,...o]),n=(c,f)=>{const l=f.reduce((m,B)=>Math.max(m,t(B)),0);return c.filter(m=>t(m)<=Math.min(
2*l,E.g))},s={deleted:n(e,o),added:n(o,e)};return F(s)===0?[]:[...s.deleted,...s.added].reduce((c,f)=>c+t(f),0)>G?null:this.askGit(s)}}async function Q({tree:r,path:e},o){const t=await r.read(e),n="by\
tes"in t?t.bytes.toString("latin1"):e,s=Buffer.from(n.replace(/\s+/g,"").replaceAll(",",`,
`),"latin1");return{tree:{read:async()=>({bytes:s})},path:e,id:(0,U.m)(s,o),sizeOnDisk:s.length}}class J{left;comparer;moved=new Map;searched=new Set;guesses=[...x];budget=H;constructor(e,o){this.left=
e,this.comparer=o}async search(e){const o=({path:t})=>e.has(t);for(;this.left.deleted.some(o);){const t=F(this.left)>z**2?this.guesses.shift():void 0;if(t===void 0)return this.compareWithAll(o);const[
n,s]=t,i=await Promise.all(q(n,this.left).map(c=>this.comparer.renamesIn(c)));this.record(i.flatMap(c=>c??[]).filter(({score:c})=>c>=s))}}async compareWithAll(e){const{deleted:o,added:t}=this.left;if(t.
length>W)return;const n=F(this.left)>k?[]:o.filter(l=>!e(l)),s={deleted:await this.affordable([...o.filter(e),...n],t),added:t},i=F(s)===0?[]:await this.comparer.renamesIn(s);if(i===null)return;for(const{
path:l}of s.deleted)this.searched.add(l);this.record(i);const c=({path:l})=>/\.json$/i.test(l)&&!this.moved.has(l),f={deleted:s.deleted.filter(c),added:this.left.added.filter(c)};this.record(await this.
comparer.reindentedIn(f))}async affordable(e,o){if(o.length===0)return e;const t=await this.comparer.sizes([...e,...o]);return this.budget-=o.length*V,e.filter(s=>{const i=o.length*(t(s)+X);return i>this.
budget?!1:(this.budget-=i,!0)}).sort((s,i)=>(0,p.X)(s.path,i.path))}record(e){for(const{from:t,to:n}of e)this.moved.set(t,n);const o=new Set(e.map(({to:t})=>t));this.left={deleted:this.left.deleted.filter(
({path:t})=>!this.moved.has(t)&&!this.searched.has(t)),added:this.left.added.filter(({path:t})=>!o.has(t))}}}function q(r,{deleted:e,added:o}){const t=(0,w.$z)(o,({path:n})=>r(n));return[...(0,w.$z)(e,
({path:n})=>r(n))].flatMap(([n,s])=>{const i=Math.ceil(s.length/z),c=(f,l)=>f.slice(f.length*l/i,f.length*(l+1)/i);return Array.from({length:i},(f,l)=>({deleted:c(s,l),added:c(t.get(n)??[],l)}))}).filter(
n=>F(n)>0)}function tt(r,e){const o=new Z(r,e),t=nt(e.objectFormat),n=(0,I.HK)(s=>(0,I.HK)(async i=>{const[c,f]=await D(s,i),[l,m]=await Promise.all([t(s,c),t(i,f)]);return et(l,m,o)}));return async(s,i,c)=>{
const f=await Promise.all(c.map(await n(s)(i)));return{moved:new Map(c.flatMap((l,m)=>f[m]?.to===void 0?[]:[[l,f[m].to]])),complete:f.every(l=>l.to!==void 0||l.wasSearched)}}}function et(r,e,o){const t=st(
r,e),n=new Set(t.values()),s=new J({deleted:r.filter(({path:f})=>!t.has(f)),added:e.filter(({path:f})=>!n.has(f))},o),i=f=>t.get(f)??s.moved.get(f),c=ot(r);return(0,I.HK)((0,A.Q)(async f=>(await s.search(
new Set(f.flatMap(l=>c.get(l)??[]))),l=>{const m=c.get(l)??[];return{to:it(l,m,i),wasSearched:m.every(B=>i(B)!==void 0||s.searched.has(B))}})))}function nt(r){const e=(0,U.m)(Buffer.alloc(0),r),o=(0,I.
HK)(t=>(0,I.HK)(async n=>{const s=t.blobId(n);if(s!==null)return{tree:t,path:n,id:s,sizeOnDisk:null};const i=await t.read(n);return"bytes"in i?{tree:t,path:n,id:(0,U.m)(i.bytes,r),sizeOnDisk:i.bytes.length}:
null}));return async(t,n)=>{const s=[];for(let i=0;i<n.length;i+=g)s.push(...await Promise.all(n.slice(i,i+g).map(o(t))));return s.filter(i=>i!==null&&i.id!==e)}}function st(r,e){const o=[i=>`${(0,y.bV)(
(0,y.yS)(i))}/${(0,y.bV)(i)}`,y.bV,()=>""],t=new Set(r.map(({id:i})=>i)),n=e.filter(({id:i})=>t.has(i)).reverse(),s=new Map;for(const i of o){const c=new Set(s.values()),f=new Map;for(const{id:l,path:m}of n)
c.has(m)||(0,I.kY)(f,l+i(m),()=>[]).push(m);for(const{id:l,path:m}of r){const B=s.has(m)?void 0:f.get(l+i(m))?.pop();B!==void 0&&s.set(m,B)}}return s}function ot(r){const e=new Map;for(const{path:o}of r)
for(let t=o;t!=="";t=(0,y.yS)(t))(0,I.kY)(e,t,()=>[]).push(o);return e}function it(r,e,o){return[...(0,w.$z)(e,n=>{let s=o(n)??"";for(let i=n;i!==r;i=(0,y.yS)(i))s=(0,y.yS)(s);return s||null})].find(([
,n])=>n.length*2>e.length)?.[0]}}),48613:(function(N,_,a){a.r(_),a.d(_,{isOutsideCheckout:function(){return j}});var w=a(48161),I=a.n(w),y=a(76760),A=a.n(y),O=a(36743),v=a(1648),g=a(76059);async function j({
directory:{cwd:b},isSparse:R,objectFormat:L},M){if(!R)return!1;const P=(0,g.lP)((0,w.tmpdir)());try{const S={cwd:b,env:{GIT_INDEX_FILE:(0,y.join)(P,"index")}},C=["-c","index.sparse=false","-c","core.s\
plitIndex=false","-c",`core.hooksPath=${P}`],D=`100644 ${(0,O.m)(Buffer.alloc(0),L)}	${M}\0`;await(0,v.$Y)(S,[...C,"update-index","-z","--index-info"],D);const{status:d}=await(0,v.Ii)(S,[...C,"rm","--\
cached","--force","--dry-run","--",M]);return d===1}finally{(0,g.ZU)(P)}}})};
